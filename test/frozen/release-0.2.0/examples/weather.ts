// Adds a line about the weather to the "now" section of every prompt. It never names the location.
// Weather data by Open-Meteo.com (https://open-meteo.com), CC BY 4.0, free for non-commercial use.
//
//   { "plugins": { "weather": { "latitude": 51.5, "longitude": -0.1 } } }
import type { Context } from 'human-harness';

interface Options {
  latitude: number;
  longitude: number;
  baseUrl: string;
}

interface Reply {
  current?: { temperature_2m?: unknown; weather_code?: unknown };
  reason?: unknown;
}

/** The data is updated every 15 minutes. A failed request is cached for the same time. */
const CACHE_MS = 15 * 60_000;
/** Short, because a prompt waits for this request and works without it. */
const TIMEOUT_MS = 3000;

/** Weather conditions by WMO code. */
const CONDITIONS = [
  { codes: [0], en: 'clear', zh: '晴' },
  { codes: [1], en: 'mostly clear', zh: '晴间少云' },
  { codes: [2], en: 'partly cloudy', zh: '多云' },
  { codes: [3], en: 'overcast', zh: '阴' },
  { codes: [45, 48], en: 'fog', zh: '有雾' },
  { codes: [51, 53, 55], en: 'drizzle', zh: '毛毛雨' },
  { codes: [56, 57, 66, 67], en: 'freezing rain', zh: '冻雨' },
  { codes: [61, 63], en: 'rain', zh: '下雨' },
  { codes: [65, 82], en: 'heavy rain', zh: '大雨' },
  { codes: [71, 73, 77], en: 'snow', zh: '下雪' },
  { codes: [75], en: 'heavy snow', zh: '大雪' },
  { codes: [80, 81], en: 'showers', zh: '阵雨' },
  { codes: [85, 86], en: 'snow showers', zh: '阵雪' },
  { codes: [95], en: 'a thunderstorm', zh: '雷雨' },
  { codes: [96, 99], en: 'a thunderstorm with hail', zh: '雷雨夹冰雹' },
];

export const name = 'weather';
export const inject = ['config', 'persona', 'time', 'net', 'health'];

export function apply(ctx: Context) {
  const { latitude, longitude, baseUrl } = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      latitude: { type: 'number', minimum: -90, maximum: 90 },
      longitude: { type: 'number', minimum: -180, maximum: 180 },
      baseUrl: {
        type: 'string',
        pattern: '^https?://\\S+$',
        default: 'https://api.open-meteo.com',
      },
    },
    required: ['latitude', 'longitude'],
    additionalProperties: false,
  });
  if (ctx.time.simulated) return;

  const query = `latitude=${latitude}&longitude=${longitude}&current=temperature_2m,weather_code`;
  const url = `${baseUrl.replace(/\/+$/, '')}/v1/forecast?${query}`;
  let cached: { until: number; lines: Promise<string[]> } | undefined;

  async function fetchWeather(): Promise<string[]> {
    const response = await ctx.net.request(url, { timeoutMs: TIMEOUT_MS });
    const { current, reason = 'and no weather' } = (response.json() ?? {}) as Reply;
    if (!response.ok || typeof current?.temperature_2m !== 'number') {
      throw new Error(`the server answered ${response.status} ${reason}`.slice(0, 200));
    }
    ctx.health.clear(name);

    const degrees = `${Math.round(current.temperature_2m)}°C`;
    const condition = CONDITIONS.find(({ codes }) =>
      codes.some((code) => code === current.weather_code),
    );
    return ctx.persona.pick({
      en: [`The weather outside: ${condition ? `${condition.en}, ` : ''}${degrees}.`],
      zh: [`外面的天气：${condition ? `${condition.zh}，` : ''}${degrees}。`],
    });
  }

  function reportFailure({ message, code }: Error & { code?: string }): string[] {
    if (code !== 'stopped') ctx.health.report(name, `The weather is unknown: ${message}`);
    return [];
  }

  ctx.on('voice/state', async (lines) => {
    if (!cached || cached.until <= ctx.time.now()) {
      cached = { until: ctx.time.now() + CACHE_MS, lines: fetchWeather().catch(reportFailure) };
    }
    return [...lines, ...(await cached.lines)];
  });
}
