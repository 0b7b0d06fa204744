// The first step of a round: the model assesses the life.
import type { Context } from '../../../kernel.ts';
import { OWNER, PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { bullets, cut, oneLine } from '../../../lib/text.ts';
import type { Draft } from '../../../voice/state.ts';
import type { Material } from './material.ts';

/**
 * The system prompt for assessing and planning. In autonomous mode it holds nothing private, because
 * no owner reads a plugin before it can speak in public.
 */
export function roundIdentity({ voice, config }: Context) {
  return voice.identity(config.growth.autonomous ? PUBLIC : OWNER);
}

/** The model may also name one of the `pendingHelp` drafts as mistaken. */
export async function assess(ctx: Context, material: Material, pendingHelp: readonly Draft[]) {
  const prompt = ctx.persona.locale.growthPrompts.assess;
  const ids = pendingHelp.map(({ id }) => id);

  return ctx.engine.ask({
    name: 'assess',
    tier: 'deep',
    system: await roundIdentity(ctx),
    text: prompt.text,
    material: {
      ...material,
      'help-i-asked-for': pendingHelp.map(({ id, text }) => `${id}: ${cut(text, 500)}`),
    },
    schema: s.object({
      assessment: s.words(1200, prompt.assessment),
      mistaken: s.choice(['none', ...ids], { description: prompt.mistaken }),
      why: s.string({ maxLength: 200, description: prompt.why }),
    }),
    maxTokens: 800,
  });
}

/** The text of `assessment.md`: the assessment, and the material that it was based on. */
export function assessmentFile(assessment: string, material: Material): string {
  const sections = Object.entries(material)
    .filter(([, lines]) => lines.some(Boolean))
    .map(
      ([heading, lines]) => `## ${heading}\n\n${bullets(lines.map((line) => oneLine(line)))}\n\n`,
    );

  return `# Assessment\n\n${assessment}\n\n${sections.join('')}`;
}
