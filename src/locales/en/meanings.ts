// What each setting means. `hh config`, config.schema.json and docs/CONFIG.md all take it from here.
import type { Meanings } from '../meanings.ts';

export const meanings: Meanings = {
  settings: {
    'engine.backend':
      "what answers: openrouter, openai, ollama, claude-cli, manual, offline, or a plugin's backend",
    'engine.baseUrl': "the server's address, if it is not the backend's own",
    'engine.keyVariable':
      "the environment variable that holds the key, if it is not the backend's own",
    'engine.fast': "the model for choosing leads, for bets and for the day's thought",
    'engine.deep': 'the model for understanding, writing and speaking',
    'engine.contextTokens': 'the context window that each prompt must fit; at least 1024',
    'engine.jsonMode':
      'the first mode that the openai backend tries: json_schema, json_object or none',
    'engine.images': 'whether the models take pictures. If it is not set, the server is asked',
    'engine.maxUsdPerDay': "the ceiling in USD for a calendar day in the persona's time zone",
    'engine.maxCallsPerDay': 'the ceiling on model calls in a day, which also limits free models',
    'engine.timeoutSeconds': 'the wait for one answer',
    'engine.prices': 'the input and output price of each model, in USD for a million tokens',
    'engine.fallback.backend': 'the backend of a second model, for when the first is out',
    'engine.fallback.baseUrl': "the address of the fallback's server",
    'engine.fallback.keyVariable': "the environment variable that holds the fallback's key",
    'engine.fallback.fast': "the fallback's model in place of engine.fast",
    'engine.fallback.deep': "the fallback's model in place of engine.deep",
    'engine.fallback.contextTokens': "the fallback's context window",
    'engine.fallback.jsonMode': 'as engine.jsonMode, for the fallback',
    'engine.fallback.images': "whether the fallback's models take pictures",
    'engine.transcription.url': 'the full address of a server for speech',
    'engine.transcription.model':
      "the model for speech on OpenAI's route; whisper-1 if it is not set",
    'engine.transcription.keyVariable':
      "the environment variable that holds the speech server's key",
    'engine.transcription.language':
      'the spoken language, such as en or zh. If it is not set, it is detected',
    'engine.transcription.usdPerMinute':
      'the price of a minute of speech. If it is not set, 0 at a local address, else 0.006',
    'web.enabled': 'whether it reads the web at all',
    'web.blocklist': 'hosts that are never fetched, subdomains included',
    'web.allowHosts': 'private hosts that may be read, as host or host:port',
    'web.proxy': "an HTTP proxy, or false for none. If it is not set, the environment's is used",
    'web.fakeIp': 'accepts 198.18.0.0/15 from DNS, for Clash and similar tools in fake-IP mode',
    'web.minDelayMs': 'the shortest time between two requests to one host',
    'web.maxBytes': 'the largest response, after decompression',
    'outbound.toOwner.channel': 'where messages to you go, in addition to hh chat',
    'outbound.toWorld.channel': 'where public posts go. With cli they are only recorded',
    'outbound.toWorld.autonomous': 'posts without your approval',
    'outbound.quietHours': 'the hours in which the agent starts no conversation, or false',
    'outbound.weeklyLetter':
      'the day on which it sends you its letter on the week, such as "sunday"',
    'outbound.gaps.betweenMessagesHours': 'the least time between two first messages',
    'outbound.gaps.afterUnansweredHours':
      'the wait after a first message that got no answer. It doubles with each further one',
    'outbound.gaps.longestHours': 'the limit of that doubling',
    'outbound.gaps.afterConversationHours':
      "the wait after the person's last message, before it writes first",
    'outbound.gaps.afterHoldingBackHours': 'the wait after it found nothing worth sending',
    'outbound.gaps.beforeQuestionHours':
      'the time since the last first message after which an open question is reason enough',
    'outbound.gaps.betweenPostsHours': 'the least time between two public posts',
    'growth.enabled': 'the agent may start rounds of growth by itself',
    'growth.autonomous': 'what passes the gates is installed without your approval, except a skill',
    'growth.maxUsdPerDay': "growth's own ceiling in USD, in addition to the engine's",
    'growth.maxMinutes': 'the longest time that a round may take',
    plugins: 'options by plugin name. Naming a shipped example, or a package in the home, loads it',
    disable: 'what to switch off, each as kind:name',
  },
  options: {
    baseUrl: 'the address of its server',
    'arxiv.categories': 'the arXiv categories that it reads',
    'manual.folder': "where the manual backend's requests wait",
    'ollama.keepAlive': 'how long Ollama keeps the model loaded',
    'rss.feeds': 'the addresses of the feeds',
    'ntfy.topic': 'the topic that its messages are pushed to',
    'weather.latitude': 'the latitude of the place',
    'weather.longitude': 'the longitude of the place',
  },
  legend: (file) =>
    `* is not the default, which is in ( ). The file is ${file}. Change one with: hh config set KEY VALUE`,
};
