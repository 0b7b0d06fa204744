// A GitHub workflow that runs a round on the source every eight hours, and pushes its branch for review.
import { isLocal } from '../../lib/address.ts';
import { keyVariableOf } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { round } from '../../lib/math.ts';
import { t } from '../../lib/translate.ts';
import { asText, valueAt } from '../../lib/validate.ts';
import type { Config } from '../../runtime/config.ts';

export const WORKFLOW_FILE = '.github/workflows/growth.yml';

const RUNS_PER_DAY = 3;
const DEFAULT_LABEL = 'wish';
const MIN_CONTEXT_TOKENS = 64_000;
/** GitHub ends a job after six hours. The set-up and the upload get the spare minutes. */
const MINUTES = { maxRound: 300, spare: 20 };

/** A value that GitHub fills in. */
const expression = (code: string) => `\${{ ${code} }}`;

export function keyVariableFor({ engine }: Config): string {
  const isHosted =
    ['openrouter', 'openai'].includes(engine.backend) &&
    !(engine.baseUrl && isLocal(new URL(engine.baseUrl)));
  if (isHosted) return keyVariableOf(engine) as string;

  throw new Fault(
    'usage',
    t`A workflow cannot reach the model of this home. Choose a hosted one with "hh init".`,
  );
}

/** Only the choice of model and the limits are taken from this home. */
function configFor({ engine, growth, plugins }: Config, maxMinutes: number): string {
  const { backend, baseUrl, keyVariable, jsonMode, fast, deep, prices } = engine;
  const option = (key: string) => asText(valueAt(plugins, 'github-issues', key));
  const contextTokens = Math.max(engine.contextTokens, MIN_CONTEXT_TOKENS);
  const owner = option('owner') || '@OWNER@';

  const json = JSON.stringify({
    engine: { backend, baseUrl, keyVariable, jsonMode, fast, deep, prices, contextTokens },
    growth: {
      maxUsdPerDay: round(growth.maxUsdPerDay / RUNS_PER_DAY - 0.00005, 4) || 0,
      maxMinutes,
    },
    web: { enabled: false },
    plugins: {
      'github-issues': {
        repo: '@REPO@',
        owner,
        label: option('label') || DEFAULT_LABEL,
        labelledBy: owner,
        public: true,
      },
    },
  });

  if (json.includes('${{') || /[?@]/.test(baseUrl ?? '')) {
    throw new Fault(
      'usage',
      t`The config has a value that must not go into a workflow: a login, a query or an expression.`,
    );
  }
  return json
    .replaceAll('@OWNER@', expression('github.repository_owner'))
    .replace('@REPO@', expression('github.repository'));
}

export function workflowFor(config: Config): string {
  const key = keyVariableFor(config);
  const minutes = Math.min(Math.ceil(config.growth.maxMinutes), MINUTES.maxRound);

  return `# Runs a round of growth on this repository's source, and pushes its branch for review.
# It is for developing the repository. It hosts no life, keeps no private state, and posts nothing.
name: growth

on:
  schedule:
    - cron: '23 */8 * * *'

concurrency:
  group: growth

permissions: {}

jobs:
  # This job cannot write to the repository. What the model writes runs only in the sandbox,
  # which has no network and none of the variables.
  round:
    runs-on: ubuntu-24.04
    timeout-minutes: ${minutes + MINUTES.spare}
    permissions:
      contents: read
      issues: read
    outputs:
      branch: ${expression('steps.bundle.outputs.branch')}
    env:
      HH_HOME: /tmp/hh-home
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install the sandbox and the tools
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap poppler-utils
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          npm ci
      # The journal says which issues earlier rounds have considered. It has only public records.
      - uses: actions/cache@v4
        with:
          path: /tmp/hh-home/state/growth/journal.jsonl
          key: growth-${expression('github.run_id')}
          restore-keys: growth-
      - name: Run a round
        env:
          ${key}: ${expression(`secrets.${key}`)}
          GITHUB_TOKEN: ${expression('github.token')}
          CONFIG: |
            ${configFor(config, minutes)}
        # Exit code 1 is a round that reached a limit. It may still have made a branch.
        run: |
          mkdir -p "$HH_HOME"
          printenv CONFIG > "$HH_HOME/config.json"
          node bin/cli.js evolve --source --if-wished > "$HH_HOME/round.txt" || [ $? -eq 1 ]
      - name: Keep the branch and the report
        id: bundle
        run: |
          mkdir /tmp/result
          cp "$HH_HOME/round.txt" /tmp/result/
          node bin/cli.js outbox > /tmp/result/drafts.txt
          branch=$(git for-each-ref --count=1 --format='%(refname:short)' refs/heads/growth/)
          if [ -n "$branch" ]; then git bundle create /tmp/result/branch.bundle "HEAD..$branch"; fi
          echo "branch=$branch" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: round
          path: /tmp/result

  # This job runs none of the branch's code, and has no model key. Its push starts no workflow.
  offer:
    needs: round
    if: needs.round.outputs.branch != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      BRANCH: ${expression('needs.round.outputs.branch')}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: round
          path: /tmp/result
      - name: Push the branch for review
        run: |
          git fetch /tmp/result/branch.bundle "refs/heads/$BRANCH:refs/heads/$BRANCH"
          git push origin "refs/heads/$BRANCH"
          echo "Review it: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/compare/$BRANCH" >> "$GITHUB_STEP_SUMMARY"`;
}
