// Puts a belief to the test: the model writes a small program, the sandbox runs it, and what it
// prints becomes evidence. The programs are kept in experiments.json, in the state folder.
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

/** One site for them all: one model wrote every program, so together they have one voice. */
const SOURCE = 'https://experiment.invalid/';
const LIMITS = { timeoutMs: 10_000, memoryMb: 256, maxOutputBytes: 4000, diskMb: 4 };
/** A verdict must say what was measured, in few enough words for a quote. */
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

/** The one line of the output that gives a verdict. Two are as good as none. */
function verdictIn(output: string): string | undefined {
  const [line = '', other] = output.match(/^(?:SUPPORTED|REFUTED)\b.*/gm) ?? [];
  return !other && VERDICT.test(line) ? line : undefined;
}

export const name = 'experiment';
export const inject = [
  ...['persona', 'store', 'time', 'dice', 'health', 'sandbox'],
  ...['memory', 'beliefs', 'engine', 'acts'],
];

export async function apply(ctx: Context) {
  const { beliefs, memory, health } = ctx;
  const say = ctx.persona.pick(WORDS);
  const doc = ctx.store.doc('experiments.json', { trials: [] as Trial[] });
  const lack = await ctx.sandbox.lacks();

  const schema: Schema<Plan> = {
    type: 'object',
    properties: {
      testable: { type: 'boolean', description: say.testable },
      opposite: { type: 'string', maxLength: 200, description: say.opposite },
      // With a maxLength it would be checked as prose.
      program: { type: 'string', description: say.program },
    },
    required: ['testable', 'opposite', 'program'],
    additionalProperties: false,
  };

  function untried() {
    const tried = new Set(doc.get().trials.map(({ belief }) => belief));
    return beliefs
      .all()
      .filter(({ id, held, audience }) => held && audience === 'public' && !tried.has(id))
      .filter(({ evidence }) => !evidence.some(({ url }) => url === SOURCE));
  }

  /** Takes a verdict in as evidence, for the belief or for its opposite. */
  function hear(belief: Belief, opposite: string, quote: string): Trial['result'] {
    const result = quote.startsWith('SUPPORTED') ? 'supported' : 'refuted';
    const claim = result === 'supported' ? belief.claim : opposite;
    const id = result === 'supported' ? belief.id : beliefs.identify(opposite);
    const isRival = id !== belief.id && opposite !== '' && !opposite.includes('://');
    if (result === 'refuted' && !isRival) return 'unclear';

    const episode = memory.remember({ text: say[result](belief.claim), from: [belief] });
    const contradicts = isRival ? [belief.id] : [];
    beliefs.hear({ id, claim, topic: belief.topic, url: SOURCE, quote, episode, contradicts });
    return result;
  }

  async function attempt(belief: Belief): Promise<Pick<Trial, 'result' | 'program' | 'output'>> {
    const { testable, opposite, program } = await ctx.engine.ask({
      ...{ name, schema, text: say.text, material: { claim: belief.claim } },
      tier: 'deep',
      maxTokens: 900,
    });
    if (!testable || !program) return { result: 'untestable' };

    const file = /^\s*import\s/m.test(program) ? 'main.mjs' : 'main.cjs';
    const ran = await ctx.sandbox.run({ args: [file], files: { [file]: program }, ...LIMITS });
    const quote = ran.code === 0 && verdictIn(ran.stdout);

    // It may have been forgotten meanwhile.
    const result = quote && beliefs.get(belief.id) ? hear(belief, opposite, quote) : 'unclear';
    return { result, program, output: `${ran.stdout}${ran.stderr}[${ran.ended} ${ran.code}]` };
  }

  async function run(): Promise<Outcome> {
    const belief = ctx.dice.pick(untried());
    const { id, claim } = belief;
    const found = await attempt(belief);

    const trial = { id: ctx.dice.id(), at: ctx.time.iso(), belief: id, claim, ...found };
    keep([...doc.get().trials, trial].filter((one) => beliefs.get(one.belief)));

    const { result } = found;
    const depth = result === 'supported' || result === 'refuted' ? 0.5 : 0.1;
    return { ok: true, note: `${id} ${result}`, story: say[result](claim), satisfies: { depth } };
  }

  function keep(trials: Trial[]) {
    doc.update((state) => (state.trials = trials));
  }

  function affordance() {
    if (lack) health.report(name, `Plugin ${name} cannot run its programs. ${lack}`);
    else health.clear(name);
    return Number(!lack && untried().length > 0);
  }

  ctx.acts.define({ name, label: say.label, drive: 'depth', cost: 'deep', affordance, run });
  memory.holders.define({
    name,
    records: () =>
      doc.get().trials.map(({ id, claim, belief }) => ({ id, text: claim, from: [belief] })),
    remove: (gone) => keep(doc.get().trials.filter(({ id }) => !gone.has(id))),
  });
}
