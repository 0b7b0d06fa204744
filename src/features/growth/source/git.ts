// Reads commits of the checkout, and makes new ones. It uses only git's plumbing, with an index of its own,
// so the checkout's files, index and branches stay as they are. The one change is a new branch, at the end.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Fault, messageOf } from '../../../lib/fault.ts';
import { oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { valueAt } from '../../../lib/validate.ts';
import type { Files } from '../state.ts';
import type { Listing } from './guard.ts';

export type Repository = ReturnType<typeof openRepository>;

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.autocrlf=false',
  'core.splitIndex=false',
  'core.sparseCheckout=false',
];
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const EMAIL = 'growth@human-harness.invalid';

export function runGit(
  checkout: string,
  args: string[],
  input?: string,
  variables?: object,
): string {
  const { PATH, HOME } = process.env;
  const all = ['-C', checkout, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];

  try {
    const env = { PATH, HOME, ...variables };
    return execFileSync('git', all, {
      env,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: MAX_OUTPUT_BYTES,
    });
  } catch (error) {
    const cause = oneLine(`${valueAt(error, 'stderr') ?? ''}`) || messageOf(error);
    throw new Fault('setup', t`git failed in ${checkout}: ${cause}`);
  }
}

/** `scratch` is a folder outside the checkout. */
export function openRepository(checkout: string, scratch: string, author: string) {
  const variables = {
    GIT_INDEX_FILE: join(scratch, 'index'),
    GIT_AUTHOR_NAME: author,
    GIT_AUTHOR_EMAIL: EMAIL,
    GIT_COMMITTER_NAME: author,
    GIT_COMMITTER_EMAIL: EMAIL,
  };
  const git = (args: string[], input?: string) => runGit(checkout, args, input, variables);

  function listingOf(commit: string): Listing {
    const entries = git(['ls-tree', '-r', '-z', commit]).split('\0').filter(Boolean);
    return new Map(
      entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(0, 6)]),
    );
  }

  /** Writes the files of a commit into a new folder. Nothing that is ignored or uncommitted is among them. */
  function exportTo(folder: string, commit: string) {
    git(['read-tree', commit]);
    git(['checkout-index', '--all', `--prefix=${folder}/`]);
  }

  /** Returns the id of a commit that no branch has yet. */
  function commit(parent: string, files: Files, message: string): string {
    git(['read-tree', parent]);
    for (const [path, text] of Object.entries(files)) {
      const blob = git(['hash-object', '-w', '--stdin'], text).trim();
      git(['update-index', '--add', '--cacheinfo', `100644,${blob},${path}`]);
    }

    const tree = git(['write-tree']).trim();
    return git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], message).trim();
  }

  return {
    head: git(['rev-parse', 'HEAD']).trim(),
    listingOf,
    exportTo,
    commit,
    diff: (from: string, to: string) => git(['diff-tree', '--patch', '--no-color', from, to]),
    /** It fails if the branch exists. */
    createBranch: (name: string, tip: string) =>
      void git(['update-ref', `refs/heads/${name}`, tip, '']),
  };
}
