// Every type that release 0.1.0 published, from its declaration files, without comments. Where two
// types that it did not export had one name, one of them has another name here.
export interface Drive {
    name: string;
    label?: string;
    weight: number;
    growth: number;
    start: number;
}
export interface Affect {
    name: string;
    dv: number;
    da: number;
}
export type App = Context & {
    dispose(): Promise<void>;
};
export declare function boot({ home }?: {
    home?: string;
}): Promise<App>;
export interface Backend {
    name: string;
    call(request: BackendRequest): Promise<BackendReply | string>;
    models?: Record<Tier, string>;
    baseUrl?: string;
    describe?(model: string): Promise<ModelFacts>;
    inspect?(model: string): Promise<Inspection>;
    lacks?(): string | undefined;
}
export interface BackendReply {
    text: string;
    input?: number;
    output?: number;
    usd?: number;
    truncated?: boolean;
}
export interface BackendRequest {
    name: string;
    tier: Tier;
    model: string;
    system: string;
    text: string;
    schema: Schema;
    maxTokens: number;
    contextTokens: number;
}
export interface Prompt<T> {
    name: string;
    tier: Tier;
    schema: Schema<T>;
    system?: string;
    text: string;
    material?: Record<string, string | readonly string[] | Excerpt>;
    maxTokens?: number;
    mayBeRefused?: boolean;
}
export interface WishSource {
    name: string;
    pull(): Promise<{
        id: string;
        text: string;
        login?: string;
        isOwners?: boolean;
    }[]>;
}
export type Context = Core & Services;
export interface Events {
    'mood/felt'(affect: Affect): void;
    'offline/answer'(request: BackendRequest): object | undefined;
    'act/candidates'(candidates: Candidate[]): Candidate[] | void | Promise<Candidate[] | void>;
    'life/wake'(turn: Turn): unknown;
    'life/sleep'(turn: Turn): unknown;
    'act/before'(intent: Intent): Intent | void | Promise<Intent | void>;
    'act/result'(result: Result): Result | void | Promise<Result | void>;
    'story/line'(line: StoryLine): void;
    'trace/line'(line: TraceLine): void;
    'health/problem'(problem: Problem): void;
    'life/between'(payload: undefined): unknown;
    'message/heard'(message: Heard): void;
    'message/said'(message: Said): void;
    'outbox/added'(draft: Draft): void;
    'outbox/decided'(decision: Decision): void;
    'voice/state'(lines: string[]): string[] | void | Promise<string[] | void>;
}
export interface Plugin<Options = never> {
    name: string;
    inject?: readonly string[];
    apply(ctx: Context, options: Options): unknown;
}
export interface Services {
    drives: Drives;
    mood: Mood;
    acts: Registry<Act>;
    threads: Threads;
    clock: Clock;
    energy: Energy;
    engine: Engine;
    budget: Budget;
    net: Net;
    story: Story;
    trace: {
        write(event: string, details?: object): void;
    };
    health: Health;
    requests: Requests;
    sandbox: Sandbox;
    config: Config;
    persona: Persona;
    time: Time;
    dice: Dice;
    growth: Growth;
    life: Life;
    beliefs: Beliefs;
    bets: Bets;
    interests: Interests;
    lessons: Lessons;
    memory: Memory;
    people: People;
    sources: Sources;
    panel: Panel;
    conversation: Conversation;
    outbox: Outbox;
    outlets: Outlets;
    voice: Voice;
    world: World;
    store: Store & {
        own<T extends object>(defaults: T): Doc<T>;
    };
}
export type Undo = () => void | Promise<void>;
export interface Schema<T = unknown> {
    type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
    description?: string;
    properties?: Record<string, Schema>;
    required?: readonly string[];
    additionalProperties?: Schema | false;
    items?: Schema;
    anyOf?: readonly Schema[];
    enum?: readonly unknown[];
    pattern?: string;
    minimum?: number;
    maximum?: number;
    minLength?: number;
    maxLength?: number;
    minItems?: number;
    maxItems?: number;
    default?: unknown;
    readonly value?: T;
}
export interface Act {
    name: string;
    label?: string;
    drive?: string;
    cost?: Cost;
    on?: 'wake' | 'sleep';
    affordance?(): number;
    due?(): number | undefined;
    run(): Outcome | Promise<Outcome>;
}
export interface Outcome {
    ok: boolean;
    note?: string;
    details?: Record<string, unknown>;
    story?: string;
    kind?: 'held';
    salience?: number;
    satisfies?: Record<string, number>;
    affect?: string;
}
export interface Episode extends Stamp {
    id: string;
    at: string;
    text: string;
    who?: string;
    salience: number;
    url?: string;
    belief?: string;
    uses?: number;
    usedAt?: string;
    repeats?: {
        id: string;
        at: string;
        url?: string;
    }[];
    dreamt?: boolean;
}
export interface Belief extends Stamp {
    id: string;
    at: string;
    claim: string;
    wordedBy: string;
    topic?: string;
    confidence: number;
    held: boolean;
    evidence: Evidence[];
    rivals: string[];
    reversals: Reversal[];
    history: {
        at: string;
        confidence: number;
    }[];
    reconciledAt?: string;
}
export interface Evidence {
    at: string;
    url: string;
    site: string;
    quote: string;
    force: number;
    episode: string;
}
export interface Recaller {
    recall(query: string, request: RecallRequest): Episode[] | Promise<Episode[]>;
}
export interface RecallRequest extends Required<RecallOptions> {
    byWords(limit: number): Episode[];
    episodes(): Episode[];
}
export interface Thread extends Stamp {
    id: string;
    at: string;
    question: string;
    status: 'open' | 'closed' | 'given up';
    ponders: number;
    ponderedAt?: string;
    thought?: string;
    missing?: string;
    answer?: string;
    endedAt?: string;
}
export interface Card {
    name: string;
    title?: string;
    area?: 'top' | 'main' | 'side' | 'wide';
    render(query: Query): Content | Promise<Content>;
}
export interface Route {
    name: string;
    path: string;
    method?: 'GET' | 'POST';
    handle(visit: Visit): unknown;
}
export interface Channel {
    name: string;
    send(message: Outgoing): unknown;
    typing?(to: Audience): unknown;
    offer?(draft: Draft): unknown;
    lacks?(): string | undefined;
    idempotentFor?: number;
    maxLength?: number;
}
export interface Outgoing {
    id: string;
    to: Audience;
    text: string;
}
export interface Draft {
    id: string;
    at: string;
    kind: string;
    title: string;
    text: string;
    data?: unknown;
    from?: string[];
}
export interface Section {
    name: string;
    part: PartName;
    text(listener: Audience): string | undefined | Promise<string | undefined>;
}
export interface Rule {
    name: string;
    line?: string;
    broken?(speech: Speech): boolean | undefined;
    instead?: string;
}
export interface Speech {
    text: string;
    to: Audience;
    heard: string;
    before: readonly string[];
}
export declare function extractArticle(bytes: Uint8Array, { url, contentType }: ByteSource): Article;
export declare function parseFeed(bytes: Uint8Array, { url, contentType }: ByteSource): Feed;
export interface Reader {
    name: string;
    accepts(download: Download): boolean;
    read(download: Download): Partial<Article> | Promise<Partial<Article>>;
}
export interface Lead {
    url: string;
    title: string;
    summary?: string;
}
export interface Search {
    name: string;
    label?: string;
    find(query: string): Lead[] | Promise<Lead[]>;
}
export interface Sense {
    name: string;
    label?: string;
    pull(): Lead[] | Promise<Lead[]>;
}
interface Drives extends Registry<Drive> {
    level(name: string): number;
    grow(hours: number): void;
    satisfy(amounts: Readonly<Record<string, number>>): void;
}
interface Mood {
    affects: Registry<Affect>;
    now(): Readonly<Feeling>;
    feel(affect: string, strength?: number): void;
    drift(hours: number): void;
    temperature(): number;
}
interface Registry<T> {
    define(item: T): Undo;
    get(name: string): T | undefined;
    all(): readonly T[];
    ownerOf(name: string): string | undefined;
}
interface Threads {
    all(): readonly Thread[];
    open(): Thread[];
    about(text: string, count: number): Thread[];
    pressure(thread: Thread): number;
    ask(question: string, from: readonly Stamped[], missing?: string): Thread | undefined;
    ponder(id: string, thought: string, missing: string, from: readonly Stamped[]): boolean;
    searched(id: string): void;
    close(id: string, answer: string, from: readonly Stamped[]): void;
    expire(): void;
}
interface Clock {
    phase(): Phase | undefined;
    since(): number;
    until(): number;
    readonly dayHours: number;
    alertness(at?: number): number;
    wakingShare(): number;
}
interface Energy {
    level(): number;
    affords(usd: number): boolean;
    isSpent(usd: number): boolean;
}
interface Engine {
    backends: Registry<Backend>;
    ask<T>(prompt: Prompt<T>): Promise<T>;
    isReady(tier: Tier): boolean;
    modelOf(tier: Tier): string;
    usualCost(tier: Tier): number;
    lacks(): string | undefined;
    fetchJson(url: string, request?: {
        json?: unknown;
        key?: string;
    }): Promise<unknown>;
}
interface Budget {
    readonly ceiling: Spend;
    today(): Spend;
    since(date: string): Entry[];
    reserve(call: Omit<Call, 'act'>, usd: number): (receipt: Receipt) => void;
}
interface Net {
    request(url: string | URL, request?: Request): Promise<Response>;
    secret(variable: string): string | undefined;
    scrub(text: string): string;
}
interface Story {
    tell(kind: string, text: string, more?: Pick<StoryLine, 'label' | 'step'>): void;
    recent(count: number): StoryLine[];
    today(): string;
    ofDay(date: string): StoryLine[];
}
interface Health {
    report(subject: string, message: string, options?: {
        quietly?: boolean;
    }): void;
    clear(subject: string): void;
    problems(): Readonly<Record<string, Problem>>;
}
interface Requests extends Registry<Handler> {
}
interface Sandbox {
    lacks(): Promise<string | undefined>;
    run(job: SandboxJob): Promise<SandboxResult>;
}
interface Config extends Settings {
    paths: Paths;
    disables(kind: string, name: string): boolean;
    blame(plugin: string | undefined): string;
    options<T>(plugin: string, schema: Schema<T>): T;
}
interface Persona extends Infer<typeof personaSchema> {
    sponsors: Infer<typeof sponsor>[];
    folder: string;
    words: Words;
    pick<T>(versions: {
        en: T;
        zh: T;
    }): T;
    text(file: string): string;
}
interface Time {
    readonly simulated: boolean;
    readonly stopping: AbortSignal;
    stop(): void;
    now(): number;
    sleep(ms: number, signal?: AbortSignal): Promise<void>;
    working<T>(work: Promise<T>): Promise<T>;
    unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T>;
    iso(at?: number): string;
    date(at?: number): string;
    hour(at?: number): number;
}
interface Dice {
    roll(): number;
    between(low: number, high: number): number;
    normal(deviation: number): number;
    pick<T>(items: readonly T[], weight?: (item: T, index: number) => number): T;
    id(): string;
}
interface Growth {
    sources: Registry<WishSource>;
    wish(text: string): void;
    plugins(): readonly Grown[];
    rounds(): Round[];
}
interface Life {
    live(span?: Span): Promise<void>;
    hurry(steps: number): Promise<void>;
    whileLiving(work: () => Undo | void): Undo;
    odds(): Promise<Choice['candidates']>;
    stir(): void;
}
interface Beliefs {
    all(): readonly Belief[];
    get(id: string): Belief | undefined;
    about(text: string, count: number): Belief[];
    identify(claim: string, same?: string): string;
    hear(testimony: Testimony): {
        belief: Belief;
        fallen: Belief[];
    };
    clashes(): [Belief, Belief][];
    concede(loser: Belief, winner: Belief): boolean;
    leave(pair: [Belief, Belief], as: 'undecided' | 'compatible'): void;
    review(): Belief[];
}
interface Bets {
    all(): readonly SettledBet[];
    correct(hunch: number): number;
    settle(bet: Omit<SettledBet, 'at'>): void;
    score(): Score;
}
interface Interests {
    all(): Interest[];
    strongest(count: number): string[];
    any(): boolean;
    ripe(reads: number, time: number): string[];
    dug(topic: string): void;
    learn(topics: readonly string[], surprise: number, reading?: Stamped): void;
}
interface Lessons {
    all(about: About): Lesson[];
    admit(about: About, lesson: LessonWords, from?: readonly Stamped[]): boolean;
    render(): void;
    lines(about: About, listener: Audience): string[];
}
interface Memory {
    remember(experience: Experience): Episode;
    recall(query: string, options?: RecallOptions): Promise<Episode[]>;
    get(id: string): Episode | undefined;
    recent(count: number, listener: Audience): Episode[];
    rehearse(ids: readonly string[]): void;
    strength(episode: Episode): number;
    use(recaller: Recaller): Undo;
    fresh(): Episode[];
    consolidate(keep: readonly string[]): Consolidation;
    holders: Registry<Holder>;
    forget(id: string, options?: {
        preview?: boolean;
    }): Forgotten[];
}
interface People {
    all(): readonly Person[];
    get(id: Audience): Person;
    heardFrom(id: Audience): void;
    wroteFirstTo(id: Audience): void;
    note(id: Audience, text: string, from: readonly Stamped[]): void;
    tell(id: Audience, told: readonly string[], takenBack?: readonly string[]): void;
    untell(id: Audience, ids: readonly string[]): void;
}
interface Sources {
    all(): readonly Source[];
    of(url: string): Source;
    trustOf(site: string): number;
    pull(url: string): number;
    learn(url: string, wasWorthIt: boolean): void;
    judge(tallies: ReadonlyMap<string, Tally>): void;
}
interface Panel {
    cards: Registry<Card>;
    routes: Registry<Route>;
    html: typeof html;
    link: typeof link;
    serve(serving: Serving): Promise<{
        link: string;
        close(): void;
    }>;
}
interface Conversation {
    hear(message: Omit<Heard, 'id' | 'at'> & {
        id?: string;
    }): void;
    waiting(): Heard[];
    history(person: Audience): (Heard | Said)[];
}
interface Outbox {
    kinds: Registry<DraftKind>;
    add(draft: Omit<Draft, 'id' | 'at'>): Draft;
    pending(): Draft[];
    approve(id: string): Decision;
    reject(id: string, reason?: string): Decision;
    withdraw(id: string, reason: string): Decision;
    decided(count: number): Decision[];
}
interface Outlets {
    channels: Registry<Channel>;
    send(message: Message): 'sent' | 'drafted' | 'quiet';
    isQuiet(): boolean;
    maxLength(to: Audience): number;
    typing(message: Heard): () => void;
    deliver(): Promise<void>;
    nextAt(): number;
}
interface Voice {
    rules: Registry<Rule>;
    sections: Registry<Section>;
    identity(listener: Audience): Promise<string>;
    parts(listener: Audience): Promise<Part[]>;
    inward(): Promise<string>;
    withoutMood(text: string): string;
    opening(): string;
    speak: Speak;
    own: OwnFiles;
    corrections: Corrections;
    think(thought: string, from?: readonly {
        id: string;
    }[]): void;
    thought(): string;
}
interface World {
    senses: Registry<Sense>;
    searches: Registry<Search>;
    readers: Registry<Reader>;
    shelf: Shelf;
    canSkim(): boolean;
    skim(): Promise<Skim>;
    canSearch(): boolean;
    search(query: string): Promise<Lead[] | undefined>;
    fetch: Fetch;
    read(url: string): Promise<Page>;
    feed(url: string): Promise<Feed>;
}
interface Store {
    readonly folder: string;
    readonly readOnly: boolean;
    doc<T extends object>(name: string, defaults: T): Doc<T>;
    log<T extends Dated>(name: string): Log<T>;
    mailbox<T extends Dated>(name: string): Mailbox<T>;
    read(name: string): string | undefined;
    write(name: string, text?: string | (() => string)): void;
    derived<T>(build: () => T): () => T;
    list(subfolder: string): string[];
    claim(): void;
    writer(): LockHolder | undefined;
    commit(): void;
    flush(): void;
}
interface Doc<T> {
    get(): Readonly<T>;
    update(change: (value: T) => unknown): void;
    touch(): void;
}
interface Candidate {
    act: string;
    score: number;
}
interface Turn {
    phase: Phase;
    cause: 'rhythm' | 'birth' | 'roused' | 'downtime';
    hours: number;
}
interface Intent {
    act: string;
    refused?: string;
}
interface Result extends Outcome {
    act: string;
}
interface StoryLine {
    at: string;
    kind: string;
    text: string;
    label?: string;
    step?: string;
}
interface TraceLine {
    at: string;
    event: string;
    [detail: string]: unknown;
}
interface Problem {
    since: string;
    message: string;
}
interface Heard {
    id: string;
    at: string;
    from: Audience;
    text: string;
    via?: string;
}
interface Said {
    id: string;
    at: string;
    to: Audience;
    text: string;
    replyTo?: string[];
    notice?: true;
}
interface Decision extends Pick<Draft, 'id' | 'at' | 'kind' | 'text' | 'from'> {
    verdict: 'approved' | 'rejected' | 'withdrawn';
    note?: string;
    episode?: string;
}
type Tier = 'fast' | 'deep';
interface ModelFacts {
    price?: Price;
    reasoningTokens?: number;
}
interface Inspection {
    contextTokens?: number;
    doubt?: string;
}
interface Excerpt {
    text: string;
    about: string;
}
interface Core {
    readonly name: string;
    effect(setup: () => Undo): Undo;
    provide<S extends keyof Services>(name: S, serve: (owner: Context) => Services[S]): void;
    on<E extends keyof Events>(event: E, listener: Events[E]): Undo;
    emit<E extends keyof Events>(event: E, payload: Payload<E>): void;
    parallel<E extends keyof Events>(event: E, payload: Payload<E>): Promise<void>;
    serial<E extends keyof Events>(event: E, payload: Payload<E>, refuse?: Refuse<Answer<E>>): Promise<Answer<E> | undefined>;
    waterfall<E extends keyof Events>(event: E, value: Payload<E>, refuse?: Refuse<Payload<E>>): Promise<Payload<E>>;
}
type Cost = 'free' | 'fast' | 'deep';
interface Stamp {
    origin: Origin;
    audience: Audience;
    from?: string[];
}
interface Reversal {
    at: string;
    held: boolean;
    cause: 'evidence' | 'reconcile' | 'trust' | 'forget';
    to?: string;
}
interface RecallOptions {
    limit?: number;
    audience?: Audience;
}
type Query = Readonly<Record<string, string | undefined>>;
type Content = Html | string | number | false | null | undefined | readonly Content[];
interface Visit {
    query: Query;
    body: Record<string, unknown>;
    ask(request: string, args: Record<string, string | undefined>): Promise<unknown>;
}
type Audience = string;
type PartName = keyof typeof BUDGETS;
interface ByteSource {
    url: string;
    contentType?: string;
}
interface Article {
    title: string;
    text: string;
    links: string[];
}
interface Feed {
    title: string | null;
    items: {
        title: string | null;
        link: string | null;
        published: string | null;
        summary: string | null;
    }[];
}
interface Download {
    url: string;
    contentType: string;
    bytes: Uint8Array;
}
interface Feeling {
    valence: number;
    arousal: number;
}
type Stamped = Stamp & {
    id: string;
};
type Phase = 'awake' | 'asleep';
interface Spend {
    usd: number;
    calls: number;
}
interface Entry extends Call {
    at: string;
    id: string;
    day: string;
    reserved?: number;
    usd?: number;
    input?: number;
    output?: number;
    outcome?: string;
}
interface Call {
    act?: string;
    prompt?: string;
    model: string;
    purse?: Purse;
}
type Receipt = Required<Pick<Entry, 'usd' | 'outcome'>> & Pick<Entry, 'input' | 'output'>;
interface Request extends Partial<Pick<Exchange, 'method' | 'headers' | 'body' | 'timeoutMs' | 'maxBytes' | 'guard'>> {
    json?: unknown;
}
interface Response extends RawResponse {
    url: string;
    ok: boolean;
    json(): unknown;
}
interface Handler {
    name: string;
    run(args: QueuedRequest['args']): unknown;
}
interface SandboxJob {
    args: readonly string[];
    files?: Record<string, string>;
    mounts?: readonly string[];
    env?: Record<string, string>;
    timeoutMs?: number;
    memoryMb?: number;
    maxOutputBytes?: number;
    diskMb?: number;
}
interface SandboxResult {
    code: number | null;
    stdout: string;
    stderr: string;
    ended: 'exit' | 'time' | 'output' | 'memory';
}
type Settings = Infer<typeof configSchema>;
interface Paths {
    home: string;
    config: string;
    persona: string;
    plugins: string;
    state: string;
    grown: string;
}
declare const personaSchema: Schema<{
    name: string;
    language: string;
    timezone: string | undefined;
    rhythm: {
        wake: string;
        sleep: string;
    };
    temperament: {
        valence: number;
        arousal: number;
    };
    drives: {
        curiosity: number;
        coherence: number;
        connection: number;
        expression: number;
        depth: number;
        rest: number;
    };
    interests: string[];
    owner: string | undefined;
    identity: string | undefined;
    public: ("memory.md" | "self.md")[];
}>;
declare const sponsor: Schema<{
    name: string;
    github: string | undefined;
}>;
type Words = typeof en;
interface Grown {
    name: string;
    running?: number;
    versions: Version[];
}
interface Round {
    id: string;
    at: string;
    endedAt?: string;
    stopped?: string;
    assessment?: string;
    wishes: string[];
    tasks: TaskResult[];
    asked: string[];
    calls: number;
    usd: number;
}
interface Span {
    steps?: number;
    until?(): number;
}
interface Choice {
    act: Act;
    candidates: (Candidate & {
        odds: number;
    })[];
}
interface Testimony {
    claim: string;
    topic?: string;
    url: string;
    quote: string;
    force?: number;
    episode: Stamped;
    id: string;
    contradicts?: readonly string[];
}
interface SettledBet {
    at: string;
    hunch: number;
    chance: number;
    won: boolean;
}
interface Score {
    count: number;
    brier: number;
    constant: number;
    bands: {
        chance: number;
        won: number;
        count: number;
    }[];
}
interface Interest extends Stamp {
    topic: string;
    strength: number;
    fatigue: number;
    at: string;
    reads: number;
    dugAt?: string;
    links: Record<string, number>;
}
type About = keyof typeof ARCHIVES;
interface Lesson extends Stamp {
    id: string;
    at: string;
    noticed: string;
    change: string;
    theme: string;
}
type LessonWords = Pick<Lesson, 'noticed' | 'change' | 'theme'>;
interface Experience extends Partial<Pick<Episode, 'who' | 'salience' | 'url' | 'belief'>> {
    text: string;
    at?: string | number | Date;
    origin?: Origin;
    audience?: Audience;
    from?: readonly Stamped[];
}
interface Consolidation {
    kept: number;
    merged: number;
    forgotten: number;
}
interface Holder {
    name: string;
    records(): Iterable<Held>;
    remove(gone: ReadonlySet<string>): void;
}
interface Forgotten {
    kind: string;
    id: string;
    text: string;
}
interface Person {
    id: Audience;
    since: string;
    exchanges: number;
    heardAt?: string;
    wroteAt?: string;
    unanswered: number;
    notes: Note[];
    told: string[];
    untold?: string[];
}
interface Source extends Tally {
    site: string;
    reads: number;
    worth: number;
    trust: number;
}
interface Tally {
    right: number;
    wrong: number;
}
declare function html(parts: TemplateStringsArray, ...contents: Content[]): Html;
declare function link(address: string | undefined, text: Content): Html;
interface Serving extends Pick<Visit, 'ask'> {
    port: number;
}
interface DraftKind {
    name: string;
    approved(draft: Draft): string;
    rejected?(draft: Draft): void;
}
interface Message {
    to: Audience;
    text: string;
    from?: readonly Stamped[];
    answers?: readonly Heard[];
    notice?: true;
}
interface Part {
    name: PartName;
    text: string;
    bytes: number;
    budget: number;
    cutBytes: number;
}
type Speak = <T>(occasion: Occasion<T>) => Promise<{
    answer: T;
    broken: string[];
    sound: string;
}>;
interface OwnFiles {
    read(file: OwnFile, listener: Audience): string;
    add(file: OwnFile, line: string, from: string[]): boolean;
    lines(file: OwnFile): OwnLine[];
    drop(file: OwnFile, ids: ReadonlySet<string>): void;
}
interface Corrections {
    ofStyle(): {
        id: string;
        text: string;
    }[];
    private(): Correction[];
    add(correction: {
        text: string;
        isStyle: boolean;
        from: string[];
        replaces?: string;
    }): void;
    settle(): number;
    text(listener: Audience): string;
}
type Shelf = ReturnType<typeof createShelf>;
interface Skim {
    places: string[];
    leads: Lead[];
}
type Fetch = (url: string, options?: FetchOptions) => Promise<Fetched>;
interface Page extends Article {
    url: string;
}
interface Dated {
    at: string;
}
interface Log<T extends Dated> {
    append(record: T): void;
    backwards(): Iterable<T>;
    tail(count: number): T[];
    since(time: number): Iterable<T>;
}
interface Mailbox<T extends Dated> {
    post(record: T): void;
    from(offset: number): Iterable<[T, number]>;
}
interface LockHolder {
    pid: number;
    started: string;
    command: string;
}
type Price = Infer<typeof price> & {
    call?: number;
};
type Payload<E extends keyof Events> = Parameters<Events[E]>[0];
type Refuse<T> = (plugin: string) => T;
type Answer<E extends keyof Events> = Exclude<Awaited<ReturnType<Events[E]>>, void>;
type Origin = (typeof ORIGINS)[number];
declare class Html {
    readonly markup: string;
    constructor(markup: string);
}
declare const BUDGETS: {
    who: number;
    memory: number;
    voice: number;
    self: number;
    people: number;
    economics: number;
    keepers: number;
    now: number;
};
type Purse = 'growth';
interface Exchange {
    url: URL;
    method: string;
    headers: Record<string, string>;
    body?: string;
    timeoutMs: number;
    maxBytes: number;
    signal: AbortSignal;
    proxy?: URL;
    guard?(address: string): void;
}
interface RawResponse {
    status: number;
    headers: Record<string, string | undefined>;
    body: Buffer;
}
interface QueuedRequest {
    id: string;
    at: string;
    name: string;
    args: Record<string, string | undefined>;
}
declare const configSchema: Schema<{
    engine: {
        backend: string;
        baseUrl: string | undefined;
        fast: string | undefined;
        deep: string | undefined;
        maxUsdPerDay: number;
        maxCallsPerDay: number;
        contextTokens: number;
        timeoutSeconds: number;
        jsonMode: "json_object" | "json_schema" | "none";
        prices: Record<string, {
            input: number;
            output: number;
        }>;
    };
    web: {
        enabled: boolean;
        blocklist: string[];
        allowHosts: string[];
        proxy: string | false | undefined;
        fakeIp: boolean;
        minDelayMs: number;
        maxBytes: number;
    };
    outbound: {
        toOwner: {
            channel: string;
        };
        toWorld: {
            channel: string;
            autonomous: boolean;
        };
        quietHours: false | string[];
    };
    growth: {
        enabled: boolean;
        autonomous: boolean;
        maxUsdPerDay: number;
        maxMinutes: number;
    };
    plugins: Record<string, unknown>;
    disable: string[];
}>;
declare const en: {
    locale: string;
    labelWidth: number;
    labels: Record<string, string>;
    drives: Record<string, string>;
    date: (year: number, month: number, day: number, weekday: string) => string;
    languageName: string;
    you: string;
    guest: (name: string) => string;
    sentence: (text: string) => string;
    join: (parts: readonly string[]) => string;
    born: string;
    woke: (hours: number) => string;
    roused: string;
    back: (days: number) => string;
    slept: (hours: number) => string;
    spent: string;
    idled: string[];
    journaled: (opening: string) => string;
    heard: (who: string, text: string) => string;
    saidTo: (who: string, text: string) => string;
    browsed: (places: readonly string[], kept: readonly string[]) => string;
    searched: (query: string, kept: readonly string[]) => string;
    nothingNew: (places: readonly string[]) => string;
    verdicts: {
        right: string;
        partly: string;
        wrong: string;
    };
    learned: (title: string, found: string) => string;
    opened: (title: string, via?: string) => string;
    read: (opened: string, bet: string, verdict: string, found: string) => string;
    gaveUp: (claim: string) => string;
    answered: (question: string) => string;
    settled: string;
    letGo: string;
    conceded: (lost: string, kept: string) => string;
    torn: (one: string, other: string) => string;
    noClash: (one: string, other: string) => string;
    dug: (topic: string, pieces: number, point: string) => string;
    dugInVain: (topic: string) => string;
    sources: string;
    now: {
        identity: (name: string) => string;
        headings: {
            who: string;
            memory: string;
            voice: string;
            self: string;
            people: string;
            economics: string;
            keepers: string;
            now: string;
        };
        corrected: string;
        stranger: string;
        known: (exchanges: number, since: string, last: string) => string;
        allowance: (usd: number) => string;
        spent: (usd: number) => string;
        owner: (name?: string) => string;
        sponsors: (names: readonly string[]) => string;
        weekdays: string[];
        time: (weekday: string, date: string, time: string) => string;
        tired: string;
        thought: (thought: string) => string;
        language: (name: string) => string;
        tilt: {
            bright: string;
            warm: string;
            sharp: string;
            flat: string;
        };
    };
    status: {
        unborn: (name: string) => string;
        awake: (name: string, since: string) => string;
        asleep: (name: string, until: string) => string;
        running: (pid: number) => string;
        living: (name: string, isAsleep: boolean) => string;
        stopped: (name: string, at: string) => string;
        simulated: (at: string) => string;
        thought: string;
        energy: string;
        debt: (hours: number) => string;
        mood: string;
        moodAt: (valence: string, arousal: string) => string;
        money: string;
        spend: (usd: string, ceiling: string, calls: number) => string;
        unread: string;
        keptForLater: (name: string) => string;
        delivered: (name: string) => string;
        keptForMorning: (name: string, until: string) => string;
        keptForTomorrow: (name: string) => string;
        keptInTrouble: (problem: string) => string;
        thinking: (name: string) => string;
        serving: (name: string, link: string) => string;
        chatting: (name: string) => string;
        watching: (name: string, isRunning: boolean) => string;
        noConversation: string;
        drafts: string;
        draftsWaiting: (drafts: number) => string;
        unsent: string;
        noStory: string;
        noDiary: string;
        problem: string;
    };
    thePublic: string;
    spentToYou: string;
    enoughForToday: string;
    retraction: (wrong: string, now: string) => string;
    held: (gist: string, because: string) => string;
    heldBecause: {
        quiet: string;
        recent: string;
        unanswered: string;
        nothing: string;
    };
    heldEmpty: string;
    heldPost: (gist: string) => string;
    drafted: (post: string) => string;
    posted: (post: string) => string;
    turnedDown: (draft: string, reason: string) => string;
    outbox: {
        post: (channel: string) => string;
        resend: (channel: string, why: string) => string;
        inDoubt: string;
        recorded: string;
        goesTo: (channel: string) => string;
        empty: string;
        howTo: string;
        approved: string;
        rejected: string;
        rejectedWithReason: string;
    };
    mind: {
        believes: string;
        gaveUp: string;
        wonders: string;
        drawnTo: string;
        topics: (topics: readonly string[]) => string;
        sources: string;
        source: (trust: string, worth: string, reads: number) => string;
        bets: string;
        score: (count: number, brier: number, constant: number) => string;
        more: (count: number) => string;
        askWhy: string;
        empty: string;
        nothingRecalled: string;
    };
    why: {
        noStep: string;
        drawn: (drive: string, level: number) => string;
        notDrawn: string;
        score: (score: number) => string;
        body: string;
        bodyAt: (energy: number, temperature: number) => string;
        bet: string;
        betAt: (expect: string, chance: string) => string;
        outcome: string;
        outcomeAt: (worth: string, surprise: number) => string;
        belief: string;
        note: string;
        failed: string;
        cost: string;
        standing: (held: boolean, sure: string) => string;
        for: string;
        against: (claim: string, id: string, sure: string) => string;
        trusted: (trust: string) => string;
        reversals: string;
        reversal: (held: boolean, cause: string) => string;
        causes: {
            evidence: string;
            reconcile: string;
            trust: string;
            forget: string;
        };
        since: (date: string) => string;
        status: string;
        statuses: {
            open: string;
            closed: string;
            'given up': string;
        };
        when: string;
        thought: string;
        missing: string;
        answer: string;
        from: string;
        origin: string;
        audience: string;
        salience: string;
    };
};
interface Version {
    number: number;
    at: string;
    purpose: string;
    files: string[];
    rolledBack?: string;
}
interface TaskResult {
    name: string;
    purpose: string;
    outcome: 'offered' | 'installed' | 'reverted';
    repairs: number;
    failure?: string;
}
declare const ARCHIVES: {
    self: {
        file: string;
        room: {
            lines: number;
            bytes: number;
        };
    };
    people: {
        file: string;
        room: {
            lines: number;
            bytes: number;
        };
    };
};
interface Held {
    id: string;
    text: string;
    from?: readonly string[];
    partOf?: string;
    restsOn?: readonly string[];
}
interface Note extends Stamp {
    id: string;
    at: string;
    text: string;
}
interface Occasion<T> extends Omit<Prompt<T>, 'tier' | 'system'>, Omit<Speech, 'text'> {
    spoken(answer: T): string;
    holdsBack?(answer: T): boolean;
}
type OwnFile = keyof typeof MOST_LINES;
interface OwnLine {
    id: string;
    text: string;
    date: string;
    from: string[];
}
interface Correction {
    id: string;
    text: string;
    audience: Audience;
    from: string[];
}
declare function createShelf(store: Store): {
    all: () => readonly Kept[];
    fullness: () => number;
    hasSeen: (url: string) => boolean;
    trails: () => readonly Kept[];
    addTrails(via: string, links: readonly string[], trailOf: string): void;
    markSeen(leads: readonly Pick<Lead, 'url'>[]): void;
    keep(item: Kept): void;
    dropFrom(gone: ReadonlySet<string>): void;
    remove(url: string): void;
};
interface FetchOptions {
    headers?: Record<string, string>;
    conditions?: Record<string, string>;
    robots?: boolean;
    trusted?: boolean;
    tolerate?(status: number): boolean;
}
interface Fetched extends Response {
    permanentUrl: string;
}
declare const price: Schema<{
    input: number;
    output: number;
}>;
declare const ORIGINS: readonly ['self', 'owner', 'guest', 'web'];
declare const MOST_LINES: {
    'self.md': number;
    'voice-notes.md': number;
};
interface Kept extends Lead {
    via?: string;
    trailOf?: string;
    sought?: string;
    bet?: Bet;
}
interface Bet {
    expect: string;
    hunch: number;
    chance: number;
}
type Infer<S> = S extends Schema<infer T> ? T : never;
export {};
