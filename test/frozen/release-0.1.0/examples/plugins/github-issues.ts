// The open issues of a repository, as wishes for its rounds of growth. They are read, never obeyed.
// GITHUB_TOKEN is needed only for a private repository. `label` narrows the issues to those that a
// maintainer has marked.
//
//   { "plugins": { "github-issues": { "repo": "me/my-wren", "owner": "me", "label": "wish" } } }
import type { Context } from 'human-harness';

interface Options {
  repo: string;
  owner?: string;
  label?: string;
  baseUrl: string;
}

interface Issue {
  number: number;
  title: string;
  body: string | null;
  user: { login: string } | null;
  pull_request?: unknown;
}

const MOST_PAGES = 3;
const MINUTE = 60_000;

/** When it may ask again after a 403 or a 429, by the headers in GitHub's order of preference. */
function endOfLimit(headers: Record<string, string | undefined>, now: number): number {
  const asked = now + 1000 * Number(headers['retry-after']);
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  return asked || (isSpent && 1000 * Number(headers['x-ratelimit-reset'])) || now + MINUTE;
}

export const name = 'github-issues';
export const inject = ['config', 'time', 'net', 'growth'];

export function apply(ctx: Context) {
  const { repo, owner, label, baseUrl } = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      repo: { type: 'string', pattern: '^[\\w.-]+/[\\w.-]+$', description: '"owner/repository"' },
      owner: { type: 'string', description: 'your GitHub login' },
      label: { type: 'string' },
      baseUrl: { type: 'string', pattern: '^https?://', default: 'https://api.github.com' },
    },
    required: ['repo'],
  });
  const token = ctx.net.secret('GITHUB_TOKEN');
  let notBefore = 0;

  async function pageAt(url: URL) {
    if (ctx.time.now() < notBefore) throw new Error('GitHub has asked it to wait');

    const response = await ctx.net.request(url, {
      headers: {
        accept: 'application/vnd.github+json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const { status, headers } = response;
    const issues = response.json();

    if (status === 403 || status === 429) notBefore = endOfLimit(headers, ctx.time.now());
    if (status === 404) throw new Error(`${repo} does not exist, or needs GITHUB_TOKEN`);
    if (!response.ok || !Array.isArray(issues)) throw new Error(`GitHub answered ${status}`);

    // The token goes to no other server, whatever the link says.
    const [, link] = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '') ?? [];
    const next = link ? new URL(link, url) : undefined;
    return { issues: issues as Issue[], next: next?.origin === url.origin ? next : undefined };
  }

  async function pull() {
    const query = new URLSearchParams({
      state: 'open',
      per_page: '100',
      ...(label && { labels: label }),
    });
    let url: URL | undefined = new URL(
      `${baseUrl.replace(/\/$/, '')}/repos/${repo}/issues?${query}`,
    );
    const all: Issue[] = [];

    for (let page = 0; url && page < MOST_PAGES; page++) {
      const { issues, next } = await pageAt(url);
      all.push(...issues.filter((issue) => !issue.pull_request));
      url = next;
    }

    return all.map(({ number, title, body, user }) => ({
      id: `${repo}#${number}`,
      text: `${title}\n${body ?? ''}`,
      login: user?.login,
      isOwners: owner !== undefined && user?.login.toLowerCase() === owner.toLowerCase(),
    }));
  }

  ctx.growth.sources.define({ name, pull });
}
