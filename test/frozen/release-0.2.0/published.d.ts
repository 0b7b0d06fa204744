// The declarations that release 0.2.0 published.
type Locale = import('human-harness').Services['persona']['locale'];
export interface Services {
    config: {
        engine: {
            backend: string;
            baseUrl: string | undefined;
            keyVariable: string | undefined;
            fast: string | undefined;
            deep: string | undefined;
            contextTokens: number;
            jsonMode: "json_object" | "json_schema" | "none";
            images: boolean | undefined;
            maxUsdPerDay: number;
            maxCallsPerDay: number;
            timeoutSeconds: number;
            prices: Record<string, {
                input: number;
                output: number;
                cacheRead: number | undefined;
                cacheWrite: number | undefined;
            }>;
            fallback: {
                baseUrl: string | undefined;
                keyVariable: string | undefined;
                fast: string | undefined;
                deep: string | undefined;
                contextTokens: number;
                jsonMode: "json_object" | "json_schema" | "none";
                images: boolean | undefined;
                backend: string;
            } | undefined;
            transcription: {
                url: string;
                model: string | undefined;
                keyVariable: string | undefined;
                language: string | undefined;
                usdPerMinute: number | undefined;
            } | undefined;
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
            weeklyLetter: string | false | undefined;
            gaps: {
                betweenMessagesHours: number;
                afterUnansweredHours: number;
                longestHours: number;
                afterConversationHours: number;
                afterHoldingBackHours: number;
                beforeQuestionHours: number;
                betweenPostsHours: number;
            };
        };
        growth: {
            enabled: boolean;
            autonomous: boolean;
            maxUsdPerDay: number;
            maxMinutes: number;
        };
        plugins: Record<string, unknown>;
        disable: string[];
        paths: Paths;
        options<T>(plugin: string, schema: Schema<T>): T;
        disables(kind: string, name: string): boolean;
        blame(plugin: string | undefined): string;
    };
    persona: {
        name: string;
        language: string;
        timezone: string | undefined;
        owner: string | undefined;
        identity: string | undefined;
        sponsors: Infer<typeof SPONSOR>[];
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
        public: ("memory.md" | "self.md")[];
        folder: string;
        text(file: string): string;
        pick<T>(versions: {
            en: T;
            [language: string]: T;
        }): T;
        locale: Locale;
    };
    time: {
        now(): number;
        sleep(ms: number, signal?: AbortSignal): Promise<void>;
        iso(at?: number): string;
        date(at?: number): string;
        hour(at?: number): number;
        readonly simulated: boolean;
        stop(): void;
        readonly stopping: AbortSignal;
        working<T>(work: Promise<T>): Promise<T>;
        unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T>;
    };
    dice: {
        roll(): number;
        between(low: number, high: number): number;
        normal(deviation: number): number;
        pick<T>(items: readonly T[], weight?: (item: T, index: number) => number): T;
        id(): string;
    };
    net: {
        request(url: string | URL, request?: Request): Promise<Response>;
        secret(variable: string): string | undefined;
        scrub(text: string): string;
    };
    sandbox: {
        run(job: SandboxJob): Promise<SandboxResult>;
        lacks(): Promise<string | undefined>;
    };
    store: {
        own<T extends object>(defaults: T): Doc<T>;
        doc<T extends object>(name: string, defaults: T): Doc<T>;
        log<T extends Dated>(name: string): Log<T>;
        mailbox<T extends Dated>(name: string): Mailbox<T>;
        read(name: string): string | undefined;
        write(name: string, text?: string | (() => string)): void;
        list(subfolder: string): string[];
        derived<T>(build: () => T): () => T;
        claim(): void;
        writer(): LockHolder | undefined;
        commit(): void;
        flush(): void;
        readonly folder: string;
        readonly readOnly: boolean;
        erasers: Registry<Eraser>;
        erase(prefix: string, options?: {
            preview?: boolean;
        }): Erased[];
    };
    story: {
        tell(kind: string, text: string, more?: Pick<StoryLine, 'label' | 'step'>): void;
        recent(count: number): StoryLine[];
        today(): string;
        ofDay(date: string): StoryLine[];
    };
    trace: {
        write(event: string, details?: object): void;
    };
    health: {
        report(subject: string, message: string, options?: ReportOptions): void;
        clear(subject: string): void;
        problems(): Readonly<Record<string, Problem>>;
    };
    requests: {
        define(item: RequestHandler): Undo;
        get(name: string): RequestHandler | undefined;
        all(): readonly RequestHandler[];
        ownerOf(name: string): string | undefined;
    };
    budget: {
        readonly ceiling: Spend;
        today(): Spend;
        since(date: string): LedgerEntry[];
        reserve(call: Omit<Call, 'act'>, usd: number, keep?: Spend): (receipt: Receipt) => void;
    };
    engine: {
        ask<T>(prompt: Prompt<T>): Promise<T>;
        backends: Registry<Backend>;
        isReady(tier: Tier): boolean;
        modelOf(tier: Tier): string;
        usualCost(tier: Tier): number;
        lacks(route?: Route2): string | undefined;
        fetchJson(url: string, request?: {
            json?: unknown;
            key?: string;
        }): Promise<unknown>;
        takesImages(tier: Tier): Promise<boolean>;
        transcribe(recording: Recording): Promise<string>;
    };
    clock: {
        phase(): Phase | undefined;
        since(): number;
        until(): number;
        readonly dayHours: number;
        alertness(at?: number): number;
        wakingShare(): number;
    };
    drives: {
        define(item: Drive): Undo;
        get(name: string): Drive | undefined;
        all(): readonly Drive[];
        ownerOf(name: string): string | undefined;
        level(name: string): number;
        grow(hours: number): void;
        satisfy(amounts: Readonly<Record<string, number>>): void;
    };
    mood: {
        affects: Registry<Affect>;
        now(): Readonly<Feeling>;
        feel(affect: string, strength?: number): void;
        drift(hours: number): void;
        temperature(): number;
    };
    energy: {
        level(): number;
        affords(usd: number): boolean;
        isSpent(usd: number): boolean;
    };
    voice: {
        rules: Registry<Rule>;
        sections: Registry<Section>;
        identity(listener: Audience): Promise<string>;
        parts(listener: Audience): Promise<Part[]>;
        shortIdentity(): Promise<string>;
        opening(): string;
        withoutMood(text: string): string;
        personaFiles: PersonaFiles;
        corrections: Corrections;
        think(thought: string, from?: readonly {
            id: string;
        }[]): void;
        thought(listener?: Audience): string;
        speak: SpeakWith<OldSpoken & { checkedText: string }>;
    };
    outbox: {
        kinds: Registry<DraftKind>;
        add(draft: Omit<Draft, 'id' | 'at'>): Draft;
        pending(): Draft[];
        approve(id: string): Decision;
        reject(id: string, reason?: string): Decision;
        withdraw(id: string, reason: string): Decision;
        decided(count: number): Decision[];
    };
    outlets: {
        channels: Registry<Channel>;
        send(message: Message): 'sent' | 'drafted' | 'quiet';
        isQuiet(): boolean;
        maxLength(to: Audience): number;
        typing(message: Heard): () => void;
        deliver(): Promise<void>;
        nextAt(): number;
    };
    acts: {
        define(item: Act): Undo;
        get(name: string): Act | undefined;
        all(): readonly Act[];
        ownerOf(name: string): string | undefined;
    };
    life: {
        live(span?: Span): Promise<void>;
        runSteps(steps: number): Promise<void>;
        whileLiving(work: () => Undo | void): Undo;
        odds(): Promise<Choice['candidates']>;
        interruptWait(): void;
    };
    memory: {
        remember(experience: Experience): Episode;
        recall(query: string, options?: RecallOptions): Promise<Episode[]>;
        get(id: string): Episode | undefined;
        recent(count: number, listener: Audience): Episode[];
        strengthen(ids: readonly string[]): void;
        strength(episode: Episode): number;
        use(recaller: Recaller): Undo;
        fresh(): Episode[];
        consolidate(keep: readonly string[]): Consolidation;
    };
    beliefs: {
        all(): readonly Belief[];
        get(id: string): Belief | undefined;
        about(text: string, count: number): Belief[];
        identify(claim: string, same?: string): string;
        addEvidence(evidence: NewEvidence): {
            belief: Belief;
            fallen: Belief[];
        };
        clashes(): Pair[];
        concede(loser: Belief, winner: Belief): boolean;
        keepBoth(pair: Pair, as: 'undecided' | 'compatible'): void;
        review(): Belief[];
    };
    threads: {
        all(): readonly Thread[];
        open(): Thread[];
        about(text: string, count: number): Thread[];
        pressure(thread: Thread): number;
        ask(question: string, from: readonly Stamped[], missing?: string): Thread | undefined;
        ponder(id: string, thought: string, missing: string, from: readonly Stamped[]): boolean;
        searched(id: string): void;
        close(id: string, answer: string, from: readonly Stamped[]): void;
        expire(): void;
    };
    intentions: {
        kinds: Registry<IntentionKind>;
        open(): Intention[];
        ready(kind: string): Intention[];
        attempt<T>(intention: Intention, work: () => Promise<T>): Promise<T>;
        keep(intention: Intention, message?: string): void;
        drop(intention: Intention, message?: string): void;
    };
    sources: {
        all(): readonly Source[];
        of(url: string): Source;
        trustOf(site: string): number;
        pull(url: string): number;
        learn(url: string, wasWorthIt: boolean): void;
        judge(tallies: ReadonlyMap<string, Tally>): void;
    };
    interests: {
        all(): Interest[];
        strongest(count: number): string[];
        any(): boolean;
        readyToDig(reads: number, time: number): string[];
        dug(topic: string): void;
        learn(topics: readonly string[], surprise: number, reading?: Stamped): void;
    };
    bets: {
        all(): readonly SettledBet[];
        calibrate(hunch: number): number;
        settle(bet: Omit<SettledBet, 'at'>): void;
        score(): BetScore;
    };
    world: {
        senses: Registry<Sense>;
        searches: Registry<Search>;
        readers: Registry<Reader>;
        readingList: ReadingList;
        fetch: Fetch;
        read(url: string): Promise<Page>;
        feed(url: string): Promise<Feed>;
        canSkim(): boolean;
        skim(): Promise<Skim>;
        canSearch(): boolean;
        search(query: string, options?: {
            includeSeen?: boolean;
        }): Promise<Lead[] | undefined>;
    };
    conversation: {
        hear(message: Pick<Heard, 'from' | 'text' | 'via'> & {
            id?: string;
        }): void;
        waiting(): Heard[];
        history(person: Audience): TranscriptLine[];
    };
    chats: {
        options<T>(name: string, properties: Record<string, Schema>): T & ChatListing;
        define(app: ChatApp): void;
        refusal(status: number, message: string, retryAfterMs?: number): Fault;
    };
    people: {
        all(): readonly Person[];
        get(id: Audience): Person;
        heardFrom(id: Audience): void;
        wroteFirstTo(id: Audience): void;
        note(id: Audience, text: string, from: readonly Stamped[], message?: Heard): void;
        markTold(id: Audience, told: readonly string[], retracted?: readonly string[]): void;
        markUntold(id: Audience, ids: readonly string[]): void;
    };
    lessons: {
        all(subject: LessonSubject): Lesson[];
        admit(subject: LessonSubject, lesson: LessonText, from?: readonly Stamped[]): boolean;
        render(): void;
        lines(subject: LessonSubject, listener: Audience): string[];
    };
    growth: {
        sources: Registry<WishSource>;
        wish(text: string): void;
        plugins(): readonly Grown[];
        rounds(): PluginRound[];
    };
    panel: {
        cards: Registry<Card>;
        routes: Registry<Route>;
        html: typeof html;
        link: typeof link;
        serve(serving: Serving): Promise<{
            link: string;
            links?: string[];
            close(): void;
        }>;
    };
}
export interface Events {
    'act/candidates'(candidates: Candidate[]): Candidate[] | void | Promise<Candidate[] | void>;
    'act/before'(intent: Intent): Intent | void | Promise<Intent | void>;
    'act/result'(result: Result): Result | void | Promise<Result | void>;
    'life/wake'(change: PhaseChange): unknown;
    'life/sleep'(change: PhaseChange): unknown;
    'life/between'(payload: undefined): unknown;
    'message/heard'(message: Heard): void;
    'message/said'(message: Said): void;
    'outbox/added'(draft: Draft): void;
    'outbox/decided'(decision: Decision): void;
    'voice/state'(lines: string[]): string[] | void | Promise<string[] | void>;
    'mood/felt'(affect: Affect): void;
    'story/line'(line: StoryLine): void;
    'trace/line'(line: TraceLine): void;
    'health/problem'(problem: Problem): void;
    'offline/answer'(request: BackendRequest): object | undefined | Promise<object | undefined>;
}
export declare namespace schema {
    const string: (keywords?: Keywords) => Schema<string>;
    const number: (keywords?: Keywords) => Schema<number>;
    const integer: (keywords?: Keywords) => Schema<number>;
    const boolean: (keywords?: Keywords) => Schema<boolean>;
    function words(maxLength: number, description: string): Schema<string>;
    function choice<const T extends string>(options: readonly T[], keywords?: Keywords): Schema<T>;
    function array<T>(items: Schema<T>, keywords?: Keywords): Schema<T[]>;
    function record<T>(values: Schema<T>, keywords?: Keywords): Schema<Record<string, T>>;
    function optional<T>(schema: Schema<T>): Schema<T | undefined>;
    function object<S extends Properties>(properties: S, keywords?: Keywords): Schema<{
        [K in keyof S]: Infer<S[K]>;
    }>;
    function section<S extends Properties>(properties: S): Schema<{ [K in keyof S]: Infer<S[K]>; }>;
    function url(keywords?: Keywords): Schema<string>;
    function clockTime(keywords?: Keywords): Schema<string>;
}
export declare function codeOf(error: unknown): string;
export declare const DAY: number;
export declare function extractArticle(bytes: Uint8Array, { url, contentType }: Source2): Article;
export declare class Fault extends Error {
    readonly code: string;
    readonly details: FaultDetails;
    constructor(code: string, message: string, details?: FaultDetails);
}
export declare const HOUR: number;
export declare function mayHear(listener: Audience, record: Audience): boolean;
export declare function messageOf(error: unknown): string;
export declare const MINUTE: number;
export declare const OWNER = "owner";
export declare function parseFeed(bytes: Uint8Array, { url, contentType }: Source2): Feed;
export declare const PUBLIC = "public";
export declare const SECOND = 1000;
export declare function startMcpClient(host: McpHost, options: McpOptions): McpClient;
export interface Act {
    name: string;
    label?: string;
    drive?: string;
    cost?: Cost;
    on?: 'wake' | 'sleep';
    affordance?(): number;
    urgency?(): number;
    due?(): number | undefined;
    whenAsleep?: 'run' | 'wake';
    run(): Outcome | Promise<Outcome>;
}
export interface Affect {
    name: string;
    dv: number;
    da: number;
}
export type Audience = string & Role<'audience'>;
export interface Backend {
    name: string;
    call(request: BackendRequest): Promise<BackendReply | string>;
    models?: Record<Tier, string>;
    baseUrl?: string;
    hasNoTimeout?: boolean;
    mayCutPrompts?: boolean;
    describe?(model: string, route?: Route2): Promise<ModelFacts>;
    takesImages?(model: string, route?: Route2): Promise<boolean>;
    inspect?(model: string, route?: Route2): Promise<Inspection>;
    lacks?(route?: Route2): string | undefined;
}
export interface BackendReply extends Usage {
    text: string;
    reasoning?: number;
    refusal?: {
        kind: 'filtered' | 'context';
        reason: string;
    };
    usd?: number;
    truncated?: boolean;
}
export interface BackendRequest {
    name: string;
    tier: Tier;
    model: string;
    system: string;
    text: string;
    images?: readonly Image[];
    schema: Schema;
    maxTokens: number;
    contextTokens: number;
    route?: Route2;
    stableLength?: number;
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
    testedAt?: string;
}
export interface Card {
    name: string;
    title?: string;
    view?: ViewName;
    area?: (typeof AREAS)[number];
    render(query: Query): Content | Promise<Content>;
    waiting?(): number;
}
export interface Channel {
    name: string;
    send(message: Outgoing): unknown;
    typing?(to: Audience, chat?: string): unknown;
    offer?(draft: Draft): unknown;
    lacks?(): string | undefined;
    idempotentFor?: number;
    maxLength?: number;
}
export interface ChatApp {
    name: string;
    listed: ChatListing;
    maxLength: number;
    escape?(text: string): string;
    minIntervalMs?: number;
    idempotentFor?: number;
    hasButtons?: boolean;
    lacks?(): string | undefined;
    receive(session: ChatSession): Promise<void>;
    send(part: ChatPart): Promise<unknown>;
    typing?(chat: string): Promise<unknown>;
    chatOf(who: {
        user: string;
    } | {
        group: string;
    }): string | Promise<string>;
}
export interface ChatAttachment extends Pick<Attachment, 'kind' | 'name' | 'type' | 'seconds' | 'text'> {
    size?: number;
    download?(maxBytes: number): Promise<Uint8Array>;
}
export type ChatEvent = ChatMessage | ChatDeletion;
export interface ChatMessage extends ChatPlace {
    type: 'message' | 'edit';
    id: string;
    sender: {
        id: string;
        name?: string;
        isBot?: boolean;
    };
    at: number;
    text: string;
    links?: string[];
    quote?: {
        text: string;
        name?: string;
        isOwn?: boolean;
    };
    forwardedFrom?: string;
    attachments?: ChatAttachment[];
    isMention?: boolean;
    isEncrypted?: boolean;
}
export interface ChatPart {
    id: string;
    chat: string;
    isGroup: boolean;
    text: string;
    buttons?: {
        label: string;
        command: string;
    }[];
}
export interface ChatSession {
    signal: AbortSignal;
    hear(event: ChatEvent): Promise<void>;
    cursor(): string | undefined;
    saveCursor(cursor: string): void;
    connected(): void;
    knows(who: {
        user: string;
    } | {
        group: string;
    }): boolean;
    moveGroup(oldId: string, newId: string): void;
    isPairing(): boolean;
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
export interface Drive {
    name: string;
    label?: string;
    weight: number;
    growth: number;
    start: number;
}
export interface Episode extends Stamp {
    id: string;
    at: string;
    text: string;
    who?: string;
    salience: number;
    url?: string;
    belief?: string;
    isNews?: boolean;
    isConfidential?: boolean;
    uses?: number;
    usedAt?: string;
    repeats?: {
        id: string;
        at: string;
        url?: string;
    }[];
    dreamt?: boolean;
}
export interface Eraser {
    name: string;
    records(pattern?: RegExp): Iterable<ErasableRecord>;
    remove(ids: ReadonlySet<string>): void;
    untouched?(): Iterable<{
        path: string;
        text: string;
    }>;
}
export interface Evidence {
    at: string;
    url: string;
    site: string;
    quote: string;
    force: number;
    episode: string;
    pages?: number;
    marks?: string;
    kin?: Record<string, Kinship>;
}
export interface Heard {
    id: string;
    at: string;
    from: Speaker;
    text: string;
    via?: string;
    chat?: string;
    receivedAt?: string;
    author?: {
        id: string;
        name: string;
        isOwner?: true;
    };
    quote?: Citation;
    forwarded?: Citation;
    attachments?: Attachment[];
    revision?: 'opened' | 'edited' | 'deleted';
    replaces?: string[];
    was?: string;
}
export interface Image {
    type: string;
    bytes: Uint8Array;
}
export type Infer<S> = S extends Schema<infer T> ? T : never;
export interface Intention extends Stamp {
    id: string;
    at: string;
    kind: string;
    about: string;
    url?: string;
    when?: string;
    repeat?: {
        period: Period;
        first: string;
    };
    words?: string;
    isOccasion?: true;
    status: 'open' | 'kept' | 'dropped';
    person: Speaker;
    via?: string;
    heard: string;
    language: string;
    failures?: number;
    retryAt?: string;
    endedAt?: string;
}
export interface IntentionKind {
    name: string;
    description: string;
    defaultWhen?: string;
    isPunctual?: boolean;
    lacks?(locale: Locale): string | undefined;
    check?(proposal: Proposal, locale: Locale): string | undefined;
    keep?(intention: Intention): string | Promise<string>;
    act?: string;
    isListedLast?: boolean;
}
export interface Lead {
    url: string;
    title: string;
    summary?: string;
}
export interface McpClient {
    tools(): Promise<McpTool[]>;
    check(tool: string, args: unknown): Promise<string | undefined>;
    call(tool: string, args: unknown): Promise<McpResult>;
    close(): Promise<void>;
}
export interface McpResult {
    text: string;
    isError: boolean;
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
export interface Outgoing {
    id: string;
    to: Audience;
    text: string;
    chat?: string;
}
export interface PluginPrompt<T> extends Omit<Prompt<T>, 'material' | 'fatigue' | 'weightsWhenShort'> {
    material?: Record<string, string | readonly string[] | Excerpt>;
}
export interface Reader {
    name: string;
    accepts(download: Download): boolean;
    read(download: Download): Partial<Article> | Promise<Partial<Article>>;
}
export interface Recaller {
    recall(query: string, request: RecallRequest): Episode[] | Promise<Episode[]>;
}
export interface RecallRequest extends Required<RecallOptions> {
    byWords(limit: number): Episode[];
    episodes(): Episode[];
}
export interface Recording {
    bytes: Uint8Array;
    type?: string;
    name?: string;
    seconds?: number;
}
export interface Route {
    name: string;
    path: string;
    method?: 'GET' | 'POST';
    handle(visit: Visit): unknown;
}
export interface Rule {
    name: string;
    line?: string;
    broken?(speech: Speech): boolean | undefined;
    instead?: string;
    isHabit?: boolean;
}
export interface Said {
    id: string;
    at: string;
    to: Audience;
    text: string;
    replyTo?: string[];
    notice?: true;
    intention?: string;
    basedOn?: string[];
    notesAt?: number;
}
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
export interface Search {
    name: string;
    label?: string;
    find(query: string): Lead[] | Promise<Lead[]>;
}
export interface Section {
    name: string;
    part: PartName;
    text(listener: Audience): string | undefined | Promise<string | undefined>;
}
export interface Sense {
    name: string;
    label?: string;
    feed?: string;
    pull(): Lead[] | Promise<Lead[]>;
}
export type Speaker = string & Role<'speaker'>;
export interface Speech {
    text: string;
    to: Audience;
    heard: string;
    before: readonly string[];
    instructions?: string;
}
export interface Thread extends Stamp {
    id: string;
    at: string;
    question: string;
    status: 'open' | 'closed' | 'given up';
    ponders: number;
    ponderedAt?: string;
    thought?: string;
    hasNews?: boolean;
    missing?: string;
    answer?: string;
    endedAt?: string;
}
export type Undo = () => void | Promise<void>;
export interface WishSource {
    name: string;
    pull(): Promise<{
        id: string;
        text: string;
        login?: string;
        isOwners?: boolean;
    }[]>;
    isPublic?: boolean;
    answer?(id: string, text: string): Promise<unknown>;
    open?(text: string): Promise<string>;
    close?(id: string, text: string): Promise<unknown>;
}
export interface TestRequest {
    url: URL;
    method: string;
    headers: Record<string, string>;
    body?: string | Uint8Array;
}
export interface TestResponse {
    status?: number;
    headers?: Record<string, string>;
    body?: string | Uint8Array;
}
interface Paths {
    home: string;
    config: string;
    persona: string;
    plugins: string;
    state: string;
    grown: string;
}
declare const SPONSOR: Schema<{
    name: string;
    github: string | undefined;
}>;
interface Request extends Partial<Pick<TransportRequest, 'method' | 'headers' | 'body' | 'timeoutMs' | 'maxBytes' | 'guard'>> {
    json?: unknown;
}
interface Response extends RawResponse {
    url: string;
    ok: boolean;
    json(): unknown;
}
interface SandboxJob {
    args: readonly string[];
    files?: Record<string, string>;
    mounts?: readonly string[];
    writable?: readonly string[];
    cwd?: string;
    hasSystem?: boolean;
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
interface Doc<T> {
    get(): Readonly<T>;
    update(change: (value: T) => unknown): void;
    touch(): void;
}
interface Dated {
    at: string;
}
interface Log<T extends Dated> {
    append(record: T): void;
    backwards(filter?: LineFilter, maxBytes?: number): Iterable<T>;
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
interface Registry<T> {
    define(item: T): Undo;
    get(name: string): T | undefined;
    all(): readonly T[];
    ownerOf(name: string): string | undefined;
}
interface Erased {
    kind: string;
    id: string;
    text: string;
}
interface StoryLine {
    at: string;
    kind: string;
    text: string;
    label?: string;
    step?: string;
}
interface ReportOptions extends Pick<Problem, 'file'> {
    quietly?: boolean;
}
interface Problem {
    since: string;
    message: string;
    file?: string;
}
interface RequestHandler {
    name: string;
    run(args: Request2['args'], id?: string): unknown;
}
interface Spend {
    usd: number;
    calls: number;
}
interface LedgerEntry extends Call {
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
    purse?: AllowanceName;
    isTalk?: true;
}
type Receipt = Required<Pick<LedgerEntry, 'usd' | 'outcome'>> & Pick<LedgerEntry, 'input' | 'output'>;
interface Prompt<T> {
    name: string;
    tier: Tier;
    schema: Schema<T>;
    system?: string;
    text: string;
    material?: Record<string, Material>;
    images?: readonly Image[];
    weights?: Record<string, number>;
    weightsWhenShort?: Record<string, number>;
    maxBytes?: number;
    closingTag?: string;
    subject?: string;
    fatigue?: Fatigue;
    maxTokens?: number;
    uncut?: readonly string[];
    maySayNothing?: boolean;
    mayOmit?: readonly string[];
    mayBeRefused?: boolean;
}
type Tier = 'fast' | 'deep';
interface Route2 {
    backend: string;
    baseUrl?: string;
    keyVariable?: string;
    fast?: string;
    deep?: string;
    contextTokens: number;
    jsonMode: 'json_schema' | 'json_object' | 'none';
    images?: boolean;
}
type Phase = 'awake' | 'asleep';
interface Feeling {
    valence: number;
    arousal: number;
}
interface Part {
    name: PartName;
    text: string;
    bytes: number;
    budget: number;
    cutBytes: number;
}
interface PersonaFiles {
    read(file: EditableFile, listener: Audience): string;
    add(file: EditableFile, line: string, from: string[]): boolean;
    lines(file: EditableFile): MarkedLine[];
    drop(file: EditableFile, ids: ReadonlySet<string>): void;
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
type SpeakWith<Text> = <T>(request: Omit<SpeechRequest<T>, 'material'> & Pick<PluginPrompt<T>, 'material'>) => Promise<Omit<Spoken<T>, 'checkedText'> & Text>;
interface OldSpoken {
    sound: string;
}
interface DraftKind {
    name: string;
    approved(draft: Draft): string;
    rejected?(draft: Draft): void;
    maxEditedLength?(draft: Draft): number;
}
interface Decision extends Pick<Draft, 'id' | 'at' | 'kind' | 'text' | 'from'> {
    verdict: 'approved' | 'rejected' | 'withdrawn';
    note?: string;
    episode?: string;
}
interface Message {
    to: Audience;
    text: string;
    from?: readonly Stamped[];
    answers?: readonly Heard[];
    notice?: true;
    intention?: {
        id: string;
        via?: string;
    };
    notesAt?: number;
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
interface Experience extends Partial<Pick<Episode, 'who' | 'salience' | 'url' | 'belief' | 'isNews' | 'isConfidential'>> {
    text: string;
    at?: string | number | Date;
    origin?: Origin;
    audience?: Audience;
    from?: readonly Stamped[];
}
interface RecallOptions {
    limit?: number;
    audience?: Audience;
}
interface Consolidation {
    kept: number;
    merged: number;
    forgotten: number;
}
interface NewEvidence extends Quotation {
    id: string;
    claim: string;
    topic?: string;
    contradicts?: readonly string[];
}
type Pair = [Belief, Belief];
type Stamped = Stamp & {
    id: string;
};
interface Source extends Tally {
    site: string;
    reads: number;
    worth: number;
    trust: number;
}
interface Tally {
    right: number;
    wrong: number;
    alike?: string[];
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
interface SettledBet extends Pick<Bet, 'hunch' | 'chance'> {
    at: string;
    won: boolean;
    page?: BetPage;
}
interface BetScore {
    count: number;
    brier: number;
    constant: number;
    bands: {
        chance: number;
        won: number;
        count: number;
    }[];
}
interface ReadingList {
    all(): readonly ListedLead[];
    fullness(): number;
    keep(lead: ListedLead): void;
    remove(url: string): void;
    links(): readonly ListedLead[];
    addLinks(via: string, urls: readonly string[], episode: string): void;
    hasSeen(url: string): boolean;
    markSeen(leads: readonly Pick<Lead, 'url'>[]): void;
    dropFrom(ids: ReadonlySet<string>): void;
}
type Fetch = (url: string, options?: FetchOptions) => Promise<Fetched>;
interface Page extends Article {
    url: string;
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
interface Skim {
    places: string[];
    leads: Lead[];
    offeredBy?: ReadonlyMap<string, string>;
}
type TranscriptLine = Heard | Said;
interface ChatListing {
    owner?: string | number;
    guests: (string | number)[];
    groups: (string | number)[];
}
interface Person {
    id: Audience;
    since: string;
    exchanges: number;
    heardAt?: string;
    wroteAt?: string;
    unanswered: number;
    notes: Note[];
    portrait?: {
        at: string;
        text: string;
    };
    told: string[];
    untold?: string[];
}
type LessonSubject = 'self' | 'people';
interface Lesson extends Stamp {
    id: string;
    at: string;
    noticed: string;
    change: string;
    theme: string;
}
type LessonText = Pick<Lesson, 'noticed' | 'change' | 'theme'>;
interface Grown {
    name: string;
    kind?: GrownKind;
    running?: number;
    versions: Version[];
}
interface PluginRound extends Omit<Round, 'tasks'> {
    tasks: (Omit<TaskResult, 'outcome'> & {
        outcome: 'offered' | 'installed' | 'reverted';
    })[];
}
declare function html(parts: TemplateStringsArray, ...contents: Content[]): Html;
declare function link(address: string | undefined, text: Content): Html;
interface Serving extends Pick<Visit, 'ask'> {
    port: number;
    host?: string;
    origins?: readonly string[];
}
interface Candidate {
    act: string;
    score: number;
}
interface Intent {
    act: string;
    refused?: string;
}
interface Result extends Outcome {
    act: string;
}
interface PhaseChange {
    phase: Phase;
    cause: 'rhythm' | 'birth' | 'roused' | 'downtime';
    hours: number;
}
interface TraceLine {
    at: string;
    event: string;
    [detail: string]: unknown;
}
type Keywords = Omit<Schema, 'value'>;
type Properties = Record<string, Schema>;
interface Source2 {
    url: string;
    contentType?: string;
}
interface Article {
    title: string;
    text: string;
    links: string[];
}
interface FaultDetails {
    retryAfterMs?: number;
    usd?: number;
    serverText?: string;
    reason?: string;
    contextTokens?: number;
    needsOwner?: boolean;
    unsent?: boolean;
    isConflict?: boolean;
    causes?: Cause[];
}
interface McpHost {
    net: {
        secret(variable: string): string | undefined;
        scrub(text: string): string;
    };
    time: {
        working<T>(work: Promise<T>): Promise<T>;
    };
}
interface McpOptions {
    command: string;
    args?: readonly string[];
    cwd?: string;
    env?: Readonly<Record<string, string>>;
    tools: readonly string[];
    timeoutMs?: number;
    onProblem?(problem: string | undefined): void;
}
type Cost = 'free' | 'fast' | 'deep';
interface Role<Name> {
}
interface ModelFacts {
    price?: Price;
    reasoningTokens?: number;
    contextTokens?: number;
    warning?: string;
}
interface Inspection {
    contextTokens?: number;
    doubt?: string;
}
interface Usage {
    input?: number;
    output?: number;
    cacheRead?: number;
    cacheWrite?: number;
}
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
type ViewName = keyof typeof VIEWS;
declare const AREAS: readonly ['top', 'main', 'side', 'wide'];
type Query = Readonly<Record<string, string | undefined>>;
type Content = Html | string | number | false | null | undefined | readonly Content[];
interface Attachment {
    kind: (typeof ATTACHMENT_KINDS)[number];
    name?: string;
    type?: string;
    seconds?: number;
    text?: string;
    file?: string;
    failure?: (typeof ATTACHMENT_FAILURES)[number];
    cause?: string;
}
interface ChatDeletion extends ChatPlace {
    type: 'delete';
    id: string;
}
interface ChatPlace {
    chat: string;
    scope?: string;
    group?: {
        id: string;
        name?: string;
    };
}
interface ErasableRecord {
    id: string;
    text: string;
    at?: string;
    audience?: string;
    url?: string;
    details?: string;
    voice?: 'person' | 'page' | 'message' | 'agent';
    from?: readonly string[];
    restsOn?: readonly string[];
    partOf?: string;
    restates?: readonly string[];
    mentions?: readonly string[];
}
type Kinship = 'text' | 'origin' | 'record';
interface Citation {
    name: string;
    text: string;
}
type Period = (typeof PERIODS)[number];
type Proposal = Pick<Intention, 'kind' | 'about' | 'url' | 'when' | 'person'> & Partial<Pick<Intention, 'heard'>>;
interface McpTool {
    name: string;
    description: string;
    inputSchema: unknown;
}
interface Excerpt {
    text: string;
    about: string;
}
interface Download {
    url: string;
    contentType: string;
    bytes: Uint8Array;
}
interface Visit {
    query: Query;
    body: Record<string, unknown>;
    ask(request: string, args: Record<string, string | undefined>): Promise<unknown>;
}
type PartName = keyof typeof BUDGETS;
interface TransportRequest {
    url: URL;
    method: string;
    headers: Record<string, string>;
    body?: string | Uint8Array;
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
type LineFilter = (text: string) => boolean;
interface Request2 {
    id: string;
    at: string;
    name: string;
    args: Record<string, string | undefined>;
}
type AllowanceName = 'growth';
type Material = string | readonly string[] | Excerpt | LogExcerpt | RankedExcerpt;
interface Fatigue {
    level: 0 | 1 | 2;
    keep?: Spend;
}
type EditableFile = keyof typeof MAX_LINES;
interface MarkedLine {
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
interface SpeechRequest<T> extends Omit<Prompt<T>, 'tier' | 'system'>, Omit<Speech, 'text'> {
    spoken(answer: T): string;
    holdsBack?(answer: T): boolean;
    isExempt?(answer: T): boolean;
    isExpected?: boolean;
    recent?: readonly string[];
}
interface Spoken<T> {
    answer: T;
    broken: string[];
    checkedText: string;
}
type Origin = (typeof ORIGINS)[number];
interface Quotation {
    url: string;
    quote: string;
    force?: number;
    episode: Stamped;
    page?: QuotedPage;
}
interface Bet {
    expect: string;
    hunch: number;
    chance: number;
}
interface BetPage extends Pick<ReadingDetails, 'episode' | 'verdict' | 'worth'> {
    url: string;
    title: string;
    expect: string;
}
interface ListedLead extends Lead {
    via?: string;
    trailOf?: string;
    sought?: string;
    offeredBy?: string;
    bet?: Bet;
}
interface FetchOptions {
    headers?: Record<string, string>;
    form?: Record<string, string>;
    conditions?: Record<string, string>;
    robots?: boolean;
    trusted?: boolean;
    partOf?: string;
    tolerate?(status: number): boolean;
}
interface Fetched extends Response {
    permanentUrl: string;
}
interface Note extends Stamp {
    id: string;
    at: string;
    text: string;
    kind?: FactKind;
    date?: string;
    yearly?: string;
    until?: string;
    source?: {
        id: string;
        quote: string;
    };
    words?: string;
}
type GrownKind = (typeof GROWN_KINDS)[number];
interface Version extends Reach {
    number: number;
    isPublic?: boolean;
    at: string;
    purpose: string;
    files: string[];
    rolledBack?: string;
}
interface Round {
    id: string;
    at: string;
    endedAt?: string;
    isPublic?: boolean;
    isSource?: boolean;
    branch?: string;
    stopped?: string;
    assessment?: string;
    wishes: string[];
    declined?: string[];
    reviews?: Review[];
    tasks: TaskResult[];
    asked: string[];
    calls: number;
    usd: number;
}
interface TaskResult {
    name: string;
    purpose: string;
    kind?: GrownKind | 'source';
    outcome: 'offered' | 'installed' | 'reverted' | 'committed' | 'asked';
    wish?: string;
    repairs: number;
    failure?: string;
}
declare class Html {
    readonly markup: string;
    constructor(markup: string);
}
interface Cause {
    message: string;
    fix?: string;
}
type Price = {
    input: number;
    output: number;
    cacheRead?: number;
    cacheWrite?: number;
    call?: number;
};
declare const VIEWS: {
    readonly now: '/';
    readonly talk: '/talk';
    readonly you: '/you';
    readonly mind: '/mind';
    readonly desk: '/desk';
    readonly setup: '/setup';
};
declare const ATTACHMENT_KINDS: ("contact" | "file" | "location" | "other" | "picture" | "poll" | "reaction" | "sticker" | "video" | "voice")[];
declare const ATTACHMENT_FAILURES: ("download" | "no-images" | "no-transcription" | "too-large" | "too-many" | "unreadable" | "unsupported")[];
declare const PERIODS: readonly ['daily', 'weekdays', 'weekly', 'monthly', 'yearly'];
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
interface LogExcerpt {
    log: readonly string[];
}
interface RankedExcerpt {
    count: number;
    best(count: number): readonly string[];
}
declare const MAX_LINES: {
    'self.md': number;
    'voice-notes.md': number;
};
declare const ORIGINS: readonly ['self', 'owner', 'guest', 'web'];
interface QuotedPage {
    text: string;
    links: readonly string[];
    credits?: readonly string[];
}
type ReadingDetails = {
    bet: Bet;
    verdict: 'right' | 'partly' | 'wrong';
    worth: number;
    surprise: number;
    episode: string;
    belief?: string;
    choice?: LeadChoice;
};
type FactKind = (typeof FACT_KINDS)[number];
declare const GROWN_KINDS: readonly ['plugin', 'sense', 'reader', 'card', 'skill'];
interface Reach {
    url?: string;
    mediaType?: string;
    act?: string;
}
interface Review {
    name: string;
    version: number;
    figures: Record<string, number>;
    helped?: boolean;
}
interface LeadChoice extends Pick<ListedLead, 'offeredBy' | 'via' | 'sought'> {
    interest?: string;
    trust: number;
    worth: number;
    reads: number;
    chance: number;
    among: number;
}
declare const FACT_KINDS: readonly ['other', 'birthday', 'health', 'people', 'name'];
export {};
