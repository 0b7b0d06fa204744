export default ({ text }) =>
  [...text.matchAll(/<a class="post" href="(.*?)">(.*?)<\/a>/g)].map(([, url, title]) => ({ url, title }));
