// Offers a repository's open issues as wishes for growth rounds. Their text is treated as data,
// never as instructions. With `answers`, the agent also answers them, and files and closes its own,
// each through the outbox. GITHUB_TOKEN is needed for that, and for a private repository.
//
//   { "plugins": { "github-issues": { "repo": "me/my-wren", "owner": "me", "label": "wish" } } }
import type { Context } from 'human-harness';

interface Options {
  repo: string;
  owner?: string;
  label?: string;
  labelledBy?: string;
  public?: boolean;
  answers: boolean;
  baseUrl: string;
}

interface Issue {
  number: number;
  title: string;
  body: string | null;
  user: { login: string } | null;
  pull_request?: unknown;
}

interface IssueEvent {
  event: string;
  actor: { login: string } | null;
  label?: { name: string };
}

const MAX_PAGES = 3;
/** With `labelledBy`, each issue costs a request, so only this many are looked at. */
const MAX_CHECKED_ISSUES = 20;
const MAX_TITLE_LENGTH = 200;
/** GitHub asks for a second between two writes. */
const WRITE_GAP_MS = 1000;
const MINUTE_MS = 60_000;

/** Returns the time to retry after a 403 or 429. Reads the headers in GitHub's recommended order. */
function rateLimitEnd(headers: Record<string, string | undefined>, now: number): number {
  const retryAt = now + 1000 * Number(headers['retry-after']);
  const isExhausted = headers['x-ratelimit-remaining'] === '0';
  return retryAt || (isExhausted && 1000 * Number(headers['x-ratelimit-reset'])) || now + MINUTE_MS;
}

const isSame = (one?: string, other?: string) =>
  one !== undefined && one.toLowerCase() === other?.toLowerCase();

/** A mention would notify a stranger, so each "@" is followed by a zero-width space. Code is indented, and stays. */
const withoutMentions = (text: string) =>
  text.replace(/^(?! {4}).*/gm, (line) => line.replace(/(?<!\w)@(?=\w)/g, '@\u200b'));

export const name = 'github-issues';
export const inject = ['config', 'time', 'net', 'growth'];

export function apply(ctx: Context) {
  const options = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      repo: { type: 'string', pattern: '^[\\w.-]+/[\\w.-]+$', description: '"owner/repository"' },
      owner: { type: 'string', description: 'your GitHub login' },
      label: { type: 'string' },
      labelledBy: { type: 'string', description: 'a GitHub login' },
      public: { type: 'boolean' },
      answers: { type: 'boolean', default: false },
      baseUrl: { type: 'string', pattern: '^https?://', default: 'https://api.github.com' },
    },
    required: ['repo'],
  });
  const { repo, owner, label, labelledBy } = options;
  const issuesUrl = `${options.baseUrl.replace(/\/$/, '')}/repos/${repo}/issues`;
  const token = ctx.net.secret('GITHUB_TOKEN');
  let notBefore = 0;

  function failure(message: string, code?: string) {
    return Object.assign(new Error(message), {
      code,
      retryAfterMs: Math.max(0, notBefore - ctx.time.now()) || undefined,
    });
  }

  /** The code of a failure tells the outbox whether a write may be tried again. */
  async function call(url: URL, method = 'GET', json?: object) {
    if (ctx.time.now() < notBefore) throw failure('GitHub has asked it to wait');

    const response = await ctx.net.request(url, {
      method,
      json,
      headers: {
        accept: 'application/vnd.github+json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const { status, headers, ok } = response;

    if (status === 403 || status === 429) notBefore = rateLimitEnd(headers, ctx.time.now());
    if (status === 404) throw failure(`${repo} does not exist, or needs GITHUB_TOKEN`, 'rejected');
    if (status === 410 || status === 422) throw failure(`GitHub answered ${status}`, 'rejected');
    if (!ok) throw failure(`GitHub answered ${status}`, status >= 500 ? 'unknown' : undefined);
    return response;
  }

  async function list<T>(first: string): Promise<T[]> {
    const all: T[] = [];
    let url: URL | undefined = new URL(first);

    for (let page = 0; url && page < MAX_PAGES; page++) {
      const response = await call(url);
      const items = response.json();
      if (!Array.isArray(items)) throw new Error(`GitHub answered ${response.status} with no list`);
      all.push(...items);

      // Follows the "next" link only on the same origin, so the token never goes to another server.
      const [, link] = /<([^>]+)>;\s*rel="next"/.exec(response.headers.link ?? '') ?? [];
      const next: URL | undefined = link ? new URL(link, url) : undefined;
      url = next?.origin === url.origin ? next : undefined;
    }
    return all;
  }

  /** An issue template can add a label too, so this looks at who added it last. */
  async function withTrustedLabel(issues: Issue[]): Promise<Issue[]> {
    const trusted: Issue[] = [];

    for (const issue of issues.slice(0, MAX_CHECKED_ISSUES)) {
      const events = await list<IssueEvent>(`${issuesUrl}/${issue.number}/events?per_page=100`);
      const last = events.findLast(
        (one) => one.event === 'labeled' && isSame(one.label?.name, label),
      );
      if (isSame(last?.actor?.login, labelledBy)) trusted.push(issue);
    }
    return trusted;
  }

  async function pull() {
    const query = new URLSearchParams({
      state: 'open',
      per_page: '100',
      ...(label && { labels: label }),
    });
    const issues = (await list<Issue>(`${issuesUrl}?${query}`)).filter((one) => !one.pull_request);

    return (labelledBy ? await withTrustedLabel(issues) : issues).map(
      ({ number, title, body, user }) => ({
        id: `${repo}#${number}`,
        text: `${title}\n${body ?? ''}`,
        login: user?.login,
        isOwners: isSame(owner, user?.login),
      }),
    );
  }

  async function write(path: string, method: string, json: object) {
    if (!token) throw failure('GITHUB_TOKEN is not set');

    await ctx.time.sleep(WRITE_GAP_MS);
    return call(new URL(issuesUrl + path), method, json);
  }

  /** An id from an earlier `repo` must not be taken for an issue of this one. */
  function pathOf(id: string): string {
    if (!id.startsWith(`${repo}#`)) throw failure(`${id} is no issue of ${repo}`, 'rejected');
    return `/${Number(id.slice(repo.length + 1))}`;
  }

  const answer = async (id: string, text: string) =>
    write(`${pathOf(id)}/comments`, 'POST', { body: withoutMentions(text) });

  async function open(text: string) {
    const [title = '', ...lines] = withoutMentions(text).split('\n');
    const issue = { title: title.slice(0, MAX_TITLE_LENGTH), body: lines.join('\n').trim() };
    const { number } = (await write('', 'POST', issue)).json() as Issue;
    return `${repo}#${number}`;
  }

  /** Closing comes first, because it is safe to repeat. */
  async function close(id: string, text: string) {
    await write(pathOf(id), 'PATCH', { state: 'closed', state_reason: 'not_planned' });
    await answer(id, text);
  }

  // What can be read without a token is public.
  const isPublic = options.public ?? !token;
  ctx.growth.sources.define({
    name,
    pull,
    isPublic,
    ...(options.answers && { answer, open, close }),
  });
}
