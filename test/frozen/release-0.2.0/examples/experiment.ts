// Tests a belief: the model writes a small program, the sandbox runs it, and its output becomes
// evidence. The programs are saved in experiments.json, in the state folder.
//
//   { "plugins": { "experiment": {} } }
import type { Belief, Context, Outcome, Schema } from 'human-harness';

interface Plan {
  testable: boolean;
  opposite: string;
  program: string;
}

interface Trial {
  id: string;
  at: string;
  belief: string;
  claim: string;
  result: 'untestable' | 'unclear' | 'supported' | 'refuted';
  program?: string;
  output?: string;
}

/** All experiments share one URL, so they count as one source: the same model wrote every program. */
const EVIDENCE_URL = 'https://experiment.invalid/';
const LIMITS = { timeoutMs: 10_000, memoryMb: 256, maxOutputBytes: 4000, diskMb: 4 };
/** A verdict must say what was measured, and be short enough to quote. */
const VERDICT = /^(?:SUPPORTED|REFUTED): *[^\s\p{C}]\P{C}{0,240}$/u;

const WORDS = {
  en: {
    label: 'tested',
    text:
      'Can a short program test this claim by calculation alone? If so, write it as a Node.js ' +
      'script, with no packages, network or input. It must work the answer out, and then print ' +
      'one line: "SUPPORTED: " or "REFUTED: ", followed by what it measured.',
    testable: 'false if it takes facts about the world; it usually does',
    opposite: 'what is so if the claim is false, as one plain sentence',
    program: 'the JavaScript, or nothing',
    untestable: (claim: string) => `I see no way for a program to test this: ${claim}`,
    unclear: (claim: string) => `I wrote a program to test this, and it settled nothing: ${claim}`,
    supported: (claim: string) => `I wrote a program, and it bore this out: ${claim}`,
    refuted: (claim: string) => `I wrote a program, and it spoke against this: ${claim}`,
  },
  zh: {
    label: '实验',
    text:
      '只靠计算，一个小程序能检验这个说法吗？能的话，写成 Node.js 脚本，不用包、网络和输入。' +
      '它必须真的算出结果，再打印一行："SUPPORTED: " 或 "REFUTED: "，后面跟上测到了什么。',
    testable: '需要现实世界的事实就填 false；通常如此',
    opposite: '如果这个说法不对，实际是怎样，一句平实的话',
    program: 'JavaScript 代码，或者留空',
    untestable: (claim: string) => `这个我想不出怎么用程序检验：${claim}`,
    unclear: (claim: string) => `我写了个程序检验这个，没得出结果：${claim}`,
    supported: (claim: string) => `我写了个程序，结果支持这个：${claim}`,
    refuted: (claim: string) => `我写了个程序，结果不支持这个：${claim}`,
  },
};

/** Returns the output's verdict line, or undefined unless there is exactly one and it is valid. */
function findVerdict(output: string): string | undefined {
  const [line = '', secondLine] = output.match(/^(?:SUPPORTED|REFUTED)\b.*/gm) ?? [];
  return !secondLine && VERDICT.test(line) ? line : undefined;
}

export const name = 'experiment';
export const inject = [
  ...['persona', 'store', 'time', 'dice', 'health', 'sandbox'],
  ...['memory', 'beliefs', 'engine', 'acts'],
];

export async function apply(ctx: Context) {
  const { beliefs, memory, health } = ctx;
  const words = ctx.persona.pick(WORDS);
  const doc = ctx.store.doc('experiments.json', { trials: [] as Trial[] });
  const sandboxProblem = await ctx.sandbox.lacks();

  const schema: Schema<Plan> = {
    type: 'object',
    properties: {
      testable: { type: 'boolean', description: words.testable },
      opposite: { type: 'string', maxLength: 200, description: words.opposite },
      // No maxLength here, because the engine checks a string that has one as prose.
      program: { type: 'string', description: words.program },
    },
    required: ['testable', 'opposite', 'program'],
    additionalProperties: false,
  };

  function untestedBeliefs() {
    const tested = new Set(doc.get().trials.map(({ belief }) => belief));
    return beliefs
      .all()
      .filter(({ id, held, audience }) => held && audience === 'public' && !tested.has(id))
      .filter(({ evidence }) => !evidence.some(({ url }) => url === EVIDENCE_URL));
  }

  /** Records a verdict as evidence for the belief or for its opposite. */
  function recordVerdict(belief: Belief, opposite: string, quote: string): Trial['result'] {
    const result = quote.startsWith('SUPPORTED') ? 'supported' : 'refuted';
    const claim = result === 'supported' ? belief.claim : opposite;
    const id = result === 'supported' ? belief.id : beliefs.identify(opposite);
    const isContradiction = id !== belief.id && opposite !== '' && !opposite.includes('://');
    if (result === 'refuted' && !isContradiction) return 'unclear';

    const episode = memory.remember({ text: words[result](belief.claim), from: [belief] });
    const contradicts = isContradiction ? [belief.id] : [];
    beliefs.addEvidence({
      id,
      claim,
      topic: belief.topic,
      url: EVIDENCE_URL,
      quote,
      episode,
      contradicts,
    });
    return result;
  }

  async function testBelief(belief: Belief): Promise<Pick<Trial, 'result' | 'program' | 'output'>> {
    const { testable, opposite, program } = await ctx.engine.ask({
      name,
      schema,
      text: words.text,
      material: { claim: belief.claim },
      tier: 'deep',
      maxTokens: 900,
    });
    if (!testable || !program) return { result: 'untestable' };

    const file = /^\s*import\s/m.test(program) ? 'main.mjs' : 'main.cjs';
    const execution = await ctx.sandbox.run({
      args: [file],
      files: { [file]: program },
      ...LIMITS,
    });
    const quote = execution.code === 0 && findVerdict(execution.stdout);

    // The belief may have been forgotten while the program ran.
    const result =
      quote && beliefs.get(belief.id) ? recordVerdict(belief, opposite, quote) : 'unclear';
    return {
      result,
      program,
      output: `${execution.stdout}${execution.stderr}[${execution.ended} ${execution.code}]`,
    };
  }

  async function run(): Promise<Outcome> {
    const belief = ctx.dice.pick(untestedBeliefs());
    const { id, claim } = belief;
    const findings = await testBelief(belief);

    const trial = { id: ctx.dice.id(), at: ctx.time.iso(), belief: id, claim, ...findings };
    saveTrials([...doc.get().trials, trial].filter((saved) => beliefs.get(saved.belief)));

    const { result } = findings;
    const depth = result === 'supported' || result === 'refuted' ? 0.5 : 0.1;
    return { ok: true, note: `${id} ${result}`, story: words[result](claim), satisfies: { depth } };
  }

  function saveTrials(trials: Trial[]) {
    doc.update((state) => (state.trials = trials));
  }

  function affordance() {
    if (sandboxProblem) {
      health.report(name, `Plugin ${name} cannot run its programs. ${sandboxProblem}`);
    } else health.clear(name);
    return Number(!sandboxProblem && untestedBeliefs().length > 0);
  }

  ctx.acts.define({ name, label: words.label, drive: 'depth', cost: 'deep', affordance, run });
  ctx.store.erasers.define({
    name,
    records: () =>
      doc.get().trials.map(({ id, claim, belief }) => ({ id, text: claim, from: [belief] })),
    remove: (erasedIds) => saveTrials(doc.get().trials.filter(({ id }) => !erasedIds.has(id))),
  });
}
