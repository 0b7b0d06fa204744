// The kernel runs plugins and knows nothing of a life. It has five ideas: a plugin is `name`,
// `inject` and `apply`; `ctx` holds services; `inject` decides load order; events are dispatched
// in four ways; and every registration can be undone.

/** Each service and event is added to these by declaration merging, in the file that owns it. */
export interface Services {}
export interface Events {}

export type Undo = () => void | Promise<void>;
export type Context = Core & Services;

type Payload<Listener> = Listener extends (payload: infer P) => unknown ? P : never;
type Answer<Listener> = Listener extends (payload: never) => infer A
  ? Exclude<Awaited<A>, void>
  : never;

/** Passed where a listener may refuse something. It turns the listener's failure into a refusal. */
type Refuse<T> = (plugin: string) => T;

export interface Plugin<Options = never, C = Context> {
  name: string;
  inject?: readonly string[];
  apply(ctx: C, options: Options): unknown;
}

/** The members that every `ctx` has. `S` and `E` list its services and its events. */
export interface Core<S = Services, E = Events> {
  /** The plugin that this context belongs to. */
  readonly name: string;
  /** Runs `setup` now, and the undo that it returns when the plugin stops. */
  effect(setup: () => Undo): Undo;
  /** Offers a service. `serve` is called once for each plugin that uses it. */
  provide<K extends keyof S>(name: K, serve: (owner: Core<S, E> & S) => S[K]): void;
  on<K extends keyof E>(event: K, listener: E[K]): Undo;
  /** Calls every listener, and does not wait. */
  emit<K extends keyof E>(event: K, payload: Payload<E[K]>): void;
  /** Calls every listener, and waits for all of them. */
  parallel<K extends keyof E>(event: K, payload: Payload<E[K]>): Promise<void>;
  /** Calls the listeners in turn until one returns an answer. */
  serial<K extends keyof E>(
    event: K,
    payload: Payload<E[K]>,
    refuse?: Refuse<Answer<E[K]>>,
  ): Promise<Answer<E[K]> | undefined>;
  /** Passes a value through the listeners. One that returns `undefined` leaves it unchanged. */
  waterfall<K extends keyof E>(
    event: K,
    value: Payload<E[K]>,
    refuse?: Refuse<Payload<E[K]>>,
  ): Promise<Payload<E[K]>>;
}

interface Scope {
  plugin: Plugin;
  options?: unknown;
  status: 'waiting' | 'starting' | 'loaded' | 'stopping' | 'failed';
  error?: unknown;
  undos: Set<Undo>;
}

interface Listener {
  plugin: string;
  call(payload: unknown): unknown;
}

export type Kernel = ReturnType<typeof createKernel>;

export function createKernel(report: (plugin: string, error: unknown) => void) {
  const scopes = new Set<Scope>();
  const providers = new Map<string, { scope: Scope; serve(owner: Context): unknown }>();
  // Each list is replaced, never changed, so a dispatch under way keeps the one it began with.
  const listeners = new Map<string, readonly Listener[]>();
  const listening = (event: string) => listeners.get(event) ?? [];
  let queue: Promise<unknown> = Promise.resolve();

  async function attempt(plugin: string, work: () => unknown) {
    try {
      return { failed: false, answer: await work() };
    } catch (error) {
      report(plugin, error);
      return { failed: true, answer: undefined };
    }
  }

  const dispatch = {
    emit(event: string, payload: unknown) {
      for (const { plugin, call } of listening(event)) {
        try {
          const result = call(payload);
          if (result instanceof Promise) result.catch((error) => report(plugin, error));
        } catch (error) {
          report(plugin, error);
        }
      }
    },

    async parallel(event: string, payload: unknown) {
      await Promise.all(
        listening(event).map(({ plugin, call }) => attempt(plugin, () => call(payload))),
      );
    },

    async serial(event: string, payload: unknown, refuse?: Refuse<unknown>) {
      for (const { plugin, call } of listening(event)) {
        const { failed, answer } = await attempt(plugin, () => call(payload));
        if (failed && refuse) return refuse(plugin);
        if (answer !== undefined) return answer;
      }
    },

    async waterfall(event: string, value: unknown, refuse?: Refuse<unknown>) {
      for (const { plugin, call } of listening(event)) {
        const { failed, answer } = await attempt(plugin, () => call(value));
        if (failed && refuse) return refuse(plugin);
        if (answer !== undefined) value = answer;
      }
      return value;
    },
  };

  function createContext(scope: Scope): Context {
    const { name, inject = [] } = scope.plugin;
    const { undos } = scope;

    function effect(setup: () => Undo): Undo {
      // A context from before a restart has the old set of undos, and stays closed.
      if (scope.undos !== undos) {
        throw new Error(`${name} has stopped, and can register nothing more`);
      }

      const undo = setup();
      const once: Undo = () => (undos.delete(once) ? undo() : undefined);
      undos.add(once);
      return once;
    }

    function provide(service: string, serve: (owner: Context) => unknown) {
      const taken = providers.get(service)?.scope.plugin.name;
      if (taken) {
        const message = `${name} provides "${service}", which ${taken} already provides`;
        throw Object.assign(new Error(message), { details: { isConflict: true } });
      }
      if (scope.status !== 'starting') {
        throw new Error(`${name} must provide "${service}" in apply`);
      }

      effect(() => {
        providers.set(service, { scope, serve });
        return () => void providers.delete(service);
      });
    }

    function on(event: string, call: Listener['call']) {
      return effect(() => {
        const listener = { plugin: name, call };
        listeners.set(event, [...listening(event), listener]);
        return () =>
          void listeners.set(
            event,
            listening(event).filter((other) => other !== listener),
          );
      });
    }

    const ctx = { name, effect, provide, on, ...dispatch } as unknown as Context;
    for (const service of inject) {
      Object.assign(ctx, { [service]: providers.get(service)?.serve(ctx) });
    }
    return ctx;
  }

  const lacks = ({ plugin }: Scope) =>
    (plugin.inject ?? []).filter((service) => providers.get(service)?.scope.status !== 'loaded');

  const dependsOn = ({ plugin }: Scope, provider: Scope) =>
    plugin.inject?.some((service) => providers.get(service)?.scope === provider);

  async function start(scope: Scope) {
    scope.status = 'starting';
    try {
      await scope.plugin.apply(createContext(scope), scope.options as never);
      scope.status = 'loaded';
    } catch (error) {
      await stop(scope);
      scope.status = 'failed';
      scope.error = error;
    }
  }

  async function stop(scope: Scope) {
    const { undos } = scope;
    scope.undos = new Set();
    scope.status = 'stopping';

    for (const other of [...scopes].reverse()) {
      if (other.status === 'loaded' && dependsOn(other, scope)) await stop(other);
    }
    for (const undo of [...undos].reverse()) await attempt(scope.plugin.name, undo);
    scope.status = 'waiting';
  }

  /** Makes one change at a time, and after it starts every plugin that has become ready. */
  function change(work: () => unknown): Promise<void> {
    const nextReady = () =>
      [...scopes].find((scope) => scope.status === 'waiting' && lacks(scope).length === 0);

    const done = queue.then(async () => {
      await work();
      for (let scope = nextReady(); scope; scope = nextReady()) await start(scope);
    });
    queue = done;
    return done;
  }

  return {
    /** Adds a plugin, which starts as soon as its services exist. Resolves to its unload. */
    async load<Options>(plugin: Plugin<Options>, options?: Options): Promise<() => Promise<void>> {
      const scope: Scope = { plugin, options, status: 'waiting', undos: new Set() };
      await change(() => scopes.add(scope));
      return () => change(() => scopes.delete(scope) && stop(scope));
    },

    plugins: () =>
      [...scopes].map((scope) => ({
        plugin: scope.plugin,
        status: scope.status,
        lacks: lacks(scope),
        error: scope.error,
      })),

    /** Each service, and the name of the plugin that provides it. */
    services: () => new Map([...providers].map(([name, { scope }]) => [name, scope.plugin.name])),

    dispose: () =>
      change(async () => {
        for (const scope of [...scopes].reverse()) await stop(scope);
        scopes.clear();
      }),
  };
}
