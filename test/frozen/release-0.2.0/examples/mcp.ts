// Uses the tools that you list from your own MCP servers: as senses, and when you ask. Results are
// yours alone, and a tool that is not listed as read-only waits in the outbox. See docs/MCP-TOOLS.md.
//
//   { "plugins": { "mcp": { "mcpServers": { "calendar": {
//       "command": "calendar-server", "env": { "TOKEN": "${CALENDAR_TOKEN}" },
//       "tools": { "list_events": { "readOnly": true }, "add_event": {} },
//       "senses": [{ "tool": "list_events", "arguments": { "days": 7 } }] } } } } }
import { createHash } from 'node:crypto';
import type { Context, Intention, McpClient, McpResult } from 'human-harness';

/** A call that changes something. `json` has its arguments, and `seal` shows that they are as drafted. */
interface Call extends Pick<Intention, 'id' | 'via' | 'heard'> {
  tool: string;
  json: string;
  seal: string;
  /** It is on the disk before the call is sent. */
  isSent?: boolean;
  result?: McpResult;
}

type Server = ReturnType<typeof readServers>[number];
type Listed = Server['tools'][string] & { id: string; name: string; client: McpClient };
/** When a sense last looked, and the digests of the items that it has seen. */
type Seen = { at: number; seen: string[] };

/** In characters: a result, an item of a sense, and a tool's description. */
const MAX_LENGTH = { result: 8000, item: 1000, about: 600 };
/** Of a sense's items: how many are looked at, and how many new ones are taken at a time. */
const MAX_ITEMS = { read: 1000, taken: 20 };
const CREDENTIAL_NAME = /(?:KEY|TOKEN|SECRET|PASSWORD|PASS)$/i;

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);
const cut = (text: string, max: number) => (text.length > max ? `${text.slice(0, max)}…` : text);

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {}
}

/** The elements of a JSON list, or else the paragraphs, or else the lines. */
function itemsIn(text: string): string[] {
  const value = parse(text);
  const list = [value, ...Object.values(value instanceof Object ? value : {})].find(Array.isArray);
  const items =
    list?.map((item) => JSON.stringify(item)) ?? text.split(text.includes('\n\n') ? '\n\n' : '\n');
  return [...new Set(items.slice(0, MAX_ITEMS.read).map((item) => item.trim()))].filter(Boolean);
}

/** The arguments for the owner to approve, with each invisible character spelled out. */
function shown(args: unknown): string {
  const spell = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const hidden = /(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
  return JSON.stringify(args, null, 1).replace(hidden, (one) => one.split('').map(spell).join(''));
}

function readServers({ config, net, toolkit: { schema: s, Fault } }: Context) {
  const tool = s.object({ readOnly: s.boolean({ default: false }), about: s.optional(s.string()) });
  const sense = s.object({
    tool: s.string(),
    arguments: s.record({}, { default: {} }),
    everyMinutes: s.number({ minimum: 1, maximum: 10_080, default: 60 }),
  });
  const server = s.object({
    type: s.optional(s.choice(['stdio'])),
    command: s.string({ minLength: 1 }),
    args: s.array(s.string(), { default: [] }),
    env: s.record(s.string(), { default: {} }),
    timeoutSeconds: s.number({ minimum: 1, maximum: 300, default: 30 }),
    tools: s.record(tool, { description: 'the tools that may be used, as {"NAME": {}}' }),
    senses: s.array(sense, { default: [] }),
  });
  const { mcpServers } = config.options(name, s.object({ mcpServers: s.record(server) }));

  return Object.entries(mcpServers).map(([key, options]) => {
    const refuse = (path: string, why: string) => {
      throw new Fault(
        'setup',
        `${config.paths.config}: "plugins.mcp.mcpServers.${key}.${path}" ${why}.`,
      );
    };
    const hint = `holds a credential. Export it, and name its variable in "env", as "\${NAME}"`;

    if (options.args.some((arg) => arg.length > 11 && net.scrub(arg) !== arg)) refuse('args', hint);
    for (const [variable, value] of Object.entries(options.env)) {
      const isCredential = CREDENTIAL_NAME.test(variable) || net.scrub(value) !== value;
      if (isCredential && !/\$\{\w+\}/.test(value)) refuse(`env.${variable}`, hint);
    }
    for (const { tool } of options.senses) {
      if (!options.tools[tool]?.readOnly)
        refuse('senses', `has ${tool}, which is not listed as read-only`);
    }
    return { ...options, key };
  });
}

export const name = 'mcp';
export const inject = [
  ...['toolkit', 'config', 'persona', 'time', 'net', 'store', 'story', 'health', 'engine', 'voice'],
  ...['outbox', 'outlets', 'acts', 'life', 'memory', 'intentions', 'conversation'],
];

export function apply(ctx: Context) {
  const { time, health, intentions } = ctx;
  const { schema: s, OWNER, MINUTE, messageOf } = ctx.toolkit;
  const say = ctx.persona.locale.mcp;
  const servers = readServers(ctx);
  const state = ctx.store.own({ calls: [] as Call[], senses: {} as Record<string, Seen> });
  /** The listed tools, by "server.tool". Nothing else can be reached. It is empty unless the life runs. */
  const listed = new Map<string, Listed>();

  function remember(tool: string, text: string, more: object) {
    const stamp = { origin: 'web', audience: OWNER, isConfidential: true } as const;
    ctx.memory.remember({ text: `${tool}: ${text}`, ...stamp, ...more });
  }

  async function watch(tool: Listed, sense: Server['senses'][number], signal: AbortSignal) {
    const id = digestOf(JSON.stringify([tool.id, sense.arguments]));
    const everyMs = sense.everyMinutes * MINUTE;
    const saved = () => state.get().senses[id] ?? { at: 0, seen: [] };

    async function look() {
      const { text, isError } = await tool.client.call(tool.name, sense.arguments);
      if (isError) throw new Error(cut(text, 200));

      const items = itemsIn(text);
      const known = new Set(saved().seen);
      const taken = items.filter((item) => !known.has(digestOf(item))).slice(0, MAX_ITEMS.taken);
      for (const item of taken) remember(tool.id, cut(item, MAX_LENGTH.item), { isNews: true });
      if (taken.length > 0) ctx.story.tell('browse', say.sensed(tool.id));

      const stillThere = items.map(digestOf).filter((one) => known.delete(one));
      const seen = [...known, ...stillThere, ...taken.map(digestOf)].slice(-2 * MAX_ITEMS.read);
      state.update(({ senses }) => (senses[id] = { at: time.now(), seen }));
      health.clear(`mcp ${id}`);
    }

    await time.sleep(Math.min(everyMs, saved().at + everyMs - time.now()), signal);
    while (!signal.aborted) {
      await look().catch((error) => {
        const problem = `The sense ${tool.id} failed: ${messageOf(error)}`;
        if (!signal.aborted) health.report(`mcp ${id}`, problem);
      });
      await time.sleep(everyMs, signal);
    }
  }

  function start({ key, tools, senses, timeoutSeconds, ...program }: Server) {
    const subject = `MCP server ${key}`;
    const stopper = new AbortController();
    const client = ctx.toolkit.startMcpClient(ctx, {
      ...program,
      cwd: ctx.config.paths.home,
      tools: Object.keys(tools),
      timeoutMs: 1000 * timeoutSeconds,
      onProblem: (problem) =>
        problem ? health.report(subject, `${subject}: ${problem}`) : health.clear(subject),
    });

    for (const [name, use] of Object.entries(tools)) {
      const tool = { ...use, id: `${key}.${name}`, name, client };
      listed.set(tool.id, tool);
      for (const sense of senses) if (sense.tool === name) void watch(tool, sense, stopper.signal);
    }
    return () => {
      stopper.abort();
      return client.close();
    };
  }

  async function describe({ id, name, about = '', client }: Listed) {
    const { description = '', inputSchema = {} } =
      (await client.tools()).find((one) => one.name === name) ?? {};
    return `${id} ${about} ${JSON.stringify(inputSchema)} ${cut(description, MAX_LENGTH.about)}`;
  }

  /** The prompt has the owner's own words and no result, so no result can choose a tool or an argument. */
  async function pick({ heard, at }: Intention, mistake = '') {
    const tools = await Promise.all([...listed.values()].map(describe));
    const theirs = ctx.conversation.history(OWNER).filter((line) => 'from' in line);
    const earlier = theirs.slice(-4).map(({ text }) => text);
    const weekday = new Date(at.slice(0, 10)).toUTCString().slice(0, 3);
    const tool = s.choice(['none', ...listed.keys()]);

    return ctx.engine.ask({
      name: 'mcp_pick',
      tier: 'deep',
      text: say.pick,
      maxTokens: 1500,
      schema: s.object({ tool, arguments: s.string({ description: say.arguments }) }),
      material: { tools, earlier, 'they-asked': `${weekday} ${at} ${heard}`, mistake },
      weights: { tools: 6, 'they-asked': 6 },
    });
  }

  async function report(tool: string, heard: string, { text, isError }: McpResult) {
    const note = isError ? say.failed(tool) : say.done(tool);
    const speech = ctx.voice.speak({
      name: 'mcp_report',
      text: say.report,
      to: OWNER,
      heard,
      before: [],
      maxTokens: 700,
      schema: s.object({ message: s.string({ description: say.message }) }),
      uncut: ['message'],
      material: { result: `${note}\n${text}`, 'they-asked': heard },
      spoken: ({ message }) => message,
    });
    const spoken = await speech.catch(() => undefined);
    return `${spoken?.checkedText ?? say.unworded(tool)}\n\n${note}`;
  }

  /** Resolves to the result, or to why there is none. `id` is that of the intention. */
  async function call(tool: Listed, args: unknown, id: string): Promise<McpResult | string> {
    const answer = await tool.client.call(tool.name, args).catch(messageOf);
    if (typeof answer === 'string') return answer;

    const text = cut(answer.text, MAX_LENGTH.result);
    remember(tool.id, text, { from: [{ id, origin: 'owner', audience: OWNER }] });
    return { ...answer, text };
  }

  async function keep(intention: Intention, mistake?: string): Promise<string> {
    const { id, via, heard } = intention;
    const picked = await pick(intention, mistake);
    const tool = listed.get(picked.tool);
    if (!tool) return say.noTool;

    const args = parse(picked.arguments.trim() || '{}');
    const why = await tool.client.check(tool.name, args);
    if (why)
      return mistake
        ? say.notRun(`${tool.id}: ${why}`)
        : keep(intention, `${picked.arguments}: ${why}`);
    if (!intentions.open().some((one) => one.id === id)) return '';

    if (tool.readOnly) {
      const result = await call(tool, args, id);
      if (typeof result === 'string') return say.noAnswer(tool.id, result);
      return report(tool.id, heard, result);
    }

    const text = shown(args);
    const data = { id, via, heard, tool: tool.id, json: text, seal: digestOf(tool.id + text) };
    const draft = { kind: 'mcp_call', title: say.title(tool.id), text, data };
    return say.waits(tool.id, ctx.outbox.add({ ...draft, from: [id] }).id);
  }

  /** Resolves to what the owner is told. A call that was sent before is never sent again. */
  async function carryOut({ id, json, seal, heard, ...saved }: Call): Promise<string> {
    const mark = (changes: Partial<Call>) =>
      state.update(({ calls }) => Object.assign(calls[0] ?? {}, changes));
    if (saved.result) return report(saved.tool, heard, saved.result);
    if (saved.isSent) return say.unknown(saved.tool);

    const tool = listed.get(saved.tool);
    if (!tool || digestOf(tool.id + json) !== seal) return say.changed(saved.tool);
    const why = await tool.client.check(tool.name, parse(json));
    if (why || time.stopping.aborted) return say.notRun(`${tool.id}: ${why}`);

    mark({ isSent: true });
    ctx.store.flush();
    const result = await call(tool, parse(json), id);
    if (typeof result === 'string') return say.unknown(tool.id);

    mark({ result });
    return report(tool.id, heard, result);
  }

  for (const server of servers) ctx.life.whileLiving(() => start(server));

  // Guests' prompts list the kinds too, so only this section names the tools.
  const names = () =>
    [...listed.values()].map(({ id, about }) => (about ? `${id} (${about})` : id));
  const text = (to: string) =>
    to === OWNER && listed.size > 0 ? say.listed(names().join(', ')) : '';
  ctx.voice.sections.define({ name, part: 'self', text });

  intentions.kinds.define({
    name: 'use_tool',
    description: say.kind,
    isListedLast: true,
    keep,
    lacks: (locale) => (listed.size > 0 ? undefined : locale.intentions.switchedOff),
    check: ({ person }, locale) => (person === OWNER ? undefined : locale.mcp.ownerOnly),
  });

  ctx.outbox.kinds.define({
    name: 'mcp_call',
    approved({ data }) {
      state.update(({ calls }) => calls.push(data as Call));
      return say.approved;
    },
  });

  ctx.acts.define({
    name: 'mcp_call',
    whenAsleep: 'run',
    due: () => (state.get().calls.length > 0 ? time.now() : undefined),

    async run() {
      const [next] = state.get().calls;
      const text = next && (await carryOut(next));
      if (!text || time.stopping.aborted) return { ok: true };

      state.update(({ calls }) => calls.shift());
      ctx.outlets.send({ to: OWNER, text, intention: { id: next.id, via: next.via } });
      return { ok: true, note: next.tool };
    },
  });
}
