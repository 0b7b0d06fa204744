// The first step of a round: the model assesses the life.
import type { Context } from '../../../kernel.ts';
import { OWNER, PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { bullets, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { Round } from '../state.ts';
import type { RoundContext } from './context.ts';
import { type OpenHelp, withdraw } from './help-requests.ts';
import type { Material } from './material.ts';

/**
 * The system prompt for assessing and planning. In autonomous mode it holds nothing private either,
 * because no owner reads a plugin before it can speak in public.
 */
export function roundIdentity({ voice, config }: Context, { isPublic }: Round) {
  return voice.identity(isPublic || config.growth.autonomous ? PUBLIC : OWNER);
}

/** The text of `assessment.md`: the assessment, and the material that it was based on. */
function assessmentFile(assessment: string, material: Material): string {
  const sections = Object.entries(material)
    .filter(([, lines]) => lines.some(Boolean))
    .map(
      ([heading, lines]) => `## ${heading}\n\n${bullets(lines.map((line) => oneLine(line)))}\n\n`,
    );

  return `# Assessment\n\n${assessment}\n\n${sections.join('')}`;
}

/** The model may also name one of its requests for help as mistaken, which is then withdrawn. */
export async function assess(
  ctx: Context,
  current: RoundContext,
  material: Material,
  help: readonly OpenHelp[],
) {
  const { runner, round, write } = current;
  const prompt = ctx.persona.locale.growthPrompts.assess;
  runner.progress(t`Assessing.`);

  const { assessment, mistaken, why } = await ctx.engine.ask({
    name: 'assess',
    tier: 'deep',
    system: await roundIdentity(ctx, round),
    text: material['a-week-on'].length > 0 ? `${prompt.text} ${prompt.review}` : prompt.text,
    material: { ...material, 'help-i-asked-for': help.map(({ id, gist }) => `${id}: ${gist}`) },
    schema: s.object({
      assessment: s.words(1200, prompt.assessment),
      mistaken: s.choice(['none', ...help.map(({ id }) => id)], { description: prompt.mistaken }),
      why: s.string({ maxLength: 200, description: prompt.why }),
    }),
    maxTokens: 800,
  });

  round.assessment = assessment;
  write(['assessment.md'], assessmentFile(assessment, material));
  if (mistaken !== 'none' && why) await withdraw(runner, mistaken, why, round.isPublic);
  return assessment;
}
