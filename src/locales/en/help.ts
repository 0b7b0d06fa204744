// What "hh --help" says of each command and flag, in English.

export const help = {
  usage: 'Usage:',
  footer: 'Each command has --help.',

  /** For a flag of which its command says nothing more. */
  flags: {
    host: 'the address that the panel listens on, such as 0.0.0.0 for your whole network',
    origin: 'an address at which the panel is reached, such as that of a reverse proxy',
    home: 'where config, persona and state are (default: HH_HOME, the checkout, ~/.human-harness)',
    help: 'show this',
    json: 'print JSON',
    dry: 'look at the last simulated life',
  },

  commands: {
    run: {
      about: 'live, and print the story',
      flags: {
        steps: 'take N steps at once, woken if need be, then exit',
        trace: 'print the telemetry too',
        watchdog: 'end the process if a plugin blocks it for this long, as a service does',
        'or-dry': 'with no model set up, live a simulated day instead',
        serve: 'serve the panel too, in the same process',
        port: "the panel's port, 7666 by default",
      },
    },
    dry: {
      about: 'live n steps, or a day, in simulation: no network and no cost',
      flags: {
        days: 'live N days, or until the n steps are taken if that is sooner',
        seed: 'the same seed and start give the same life',
        start: 'when to begin (default: its waking time today)',
        owner: 'the simulated owner: quiet (the default), talkative or silent',
        backend: 'use a real model, at its real cost',
      },
    },
    say: {
      about: 'say something to it',
      flags: {
        as: 'speak as a guest, not as the owner',
        attach: 'send a picture, a recording or a document too; repeat it for more',
        again: 'erase the last answer, and have your last message answered again',
        edit: 'the same, with TEXT in place of your last message',
      },
    },
    ask: {
      about: 'say it, or what is piped in, and print only the answer',
      flags: {
        as: 'speak as a guest, not as the owner',
        timeout: 'exit with 4 after this long (default: 120). Asleep, it exits with 3',
      },
    },
    mcp: {
      about: 'serve it to an MCP client on standard input and output',
      flags: {
        as: 'give the client the view of this guest',
      },
    },
    pair: {
      about: 'make a code that pairs your account in a chat app',
      flags: {
        guest: 'make a code for a guest',
        list: 'show who is paired',
      },
    },
    unpair: { about: 'stop listening to a paired account or group' },
    chat: {
      about: 'the whole conversation; on a terminal you can also type',
      flags: {
        as: 'talk as a guest, not as the owner',
      },
    },
    watch: { about: 'follow what it says' },
    intentions: {
      about: 'what it has said that it will do: reminders, links, look-ups and questions',
      flags: {
        all: 'also those that were kept or dropped',
      },
    },
    follow: {
      about: 'follow a feed, site, OPML file, folder or topic; alone, list what it follows',
      flags: {
        private: 'keep it from guests and posts',
        topic: 'WHAT is a topic',
      },
    },
    unfollow: { about: 'stop following something, named by its address, path, title or id' },
    outbox: { about: 'the drafts that wait for you; edit takes the new text, or opens $EDITOR' },
    approve: { about: 'send a draft, exactly as it is' },
    reject: { about: 'reject a draft; it remembers the reason for later drafts' },
    serve: { about: 'the mind panel, on 127.0.0.1:7666' },
    day: { about: "a day's story, from waking to waking" },
    status: { about: 'its sleep, energy, mood and drives now, and what waits for you' },
    journal: { about: 'the diary: the latest day, or another' },
    self: { about: 'its picture of itself, and the changes that it has made to it; or undo one' },
    notes: { about: 'its notes; or one of them, by number or by words of its title' },
    week: {
      about: 'its letter on the week: what it learned, where it was wrong, and what to read',
      flags: {
        fresh: 'write a new one, even if it has one from the last seven days',
      },
    },
    export: { about: 'write its notes, beliefs, questions, diary and sources as a Markdown vault' },
    publish: {
      about: 'write its public journal as a static site with a feed',
      flags: { url: "the address that the site will have, for the feed's links" },
    },
    mind: {
      about: 'what it believes and wonders, and whom it trusts',
      flags: {
        all: 'show every entry',
      },
    },
    why: {
      about: 'why it did the last thing, read a page, holds a belief, or sent a message or draft',
    },
    recall: {
      about: 'search its memory',
      flags: {
        limit: 'how many episodes (default: 10)',
        as: 'only what this guest, or "public", may hear',
      },
    },
    forget: {
      about: 'erase something, and all that derives from it, from every file of the life',
      flags: {
        matching: 'erase all that has this text; it shows what, and asks first',
        guest: 'erase a guest whole; it asks first too',
        yes: 'do not ask',
        preview: 'only list what would be erased',
      },
    },
    about: {
      about: 'what it knows about you or a guest, with sources',
      flags: {
        as: 'with "add": the fact is about this guest',
      },
    },
    prompt: {
      about: 'its identity, as the model is given it',
      flags: {
        as: 'only what this guest, or "public", may hear',
      },
    },
    trace: { about: 'the last n lines of telemetry (default: 20)' },
    calls: { about: 'the last n model requests and answers, whole (default: 3)' },
    cost: {
      about: 'spend by day, act and model',
      flags: {
        days: 'how far to look back (default: 7)',
      },
    },
    plugins: { about: 'what is loaded, waiting or failed; or start a plugin, or run its tests' },
    read: { about: 'a page as it would see it, or why it would not' },
    evolve: {
      about: 'run a round of growth, in which it may write itself a sense, a skill or a plugin',
      flags: {
        request: 'only file a wish for the next round',
        list: 'only list its grown plugins, their versions, and its rounds',
        rollback: 'only restore the previous version of something grown, or remove its first',
        source:
          'work on the source of hh, and make a git branch; with --request, a public wish for that',
        checkout: 'the git checkout for --source, if it is not the one that runs',
        'if-wished': 'run a round only if a wish is open',
      },
    },
    init: {
      about: 'choose or import a persona, a model and a channel; on a terminal it asks',
      flags: {
        from: 'import a character card (JSON, PNG or .charx), a lorebook, a SillyTavern chat log, a persona folder or an OpenClaw workspace',
        owner: 'your name',
        provider: 'such as openai, gemini, deepseek, qwen, kimi, glm, lmstudio or openrouter-cn',
        backend: 'openrouter, ollama, openai, claude-cli, manual or offline',
        model: 'the model to use',
        'base-url': "where the model's server is",
        price: 'what the model costs, in USD for a million tokens, or "free"',
        channel: 'where it talks to you: telegram, matrix, discord, onebot, ntfy or cli',
        'channel-url': "the channel's server: Matrix's homeserver, or OneBot's or ntfy's server",
        yes: 'ask nothing',
      },
    },
    config: {
      about: 'list the settings with their meanings, or read or change one',
      flags: {
        schema: 'print the address of the JSON Schema, for an editor',
      },
    },
    doctor: {
      about: 'check the set-up, and give the fix for each fault',
      flags: {
        call: 'also make one small call to each model, at its cost',
      },
    },
    service: {
      about: 'print a systemd or launchd unit that keeps it running',
      flags: {
        systemd: 'for Linux, whatever this machine is',
        launchd: 'for macOS',
        actions:
          'print a GitHub workflow instead, which runs "hh evolve --source" every eight hours',
      },
    },
    backup: { about: 'write this life, with its persona, config and plugins, to one file' },
    restore: { about: 'restore the life in a backup into a home that has no life' },
    reset: {
      about: 'end this life: back it up, empty the state, keep persona and config',
      flags: {
        yes: 'confirm it',
      },
    },
  },
};
