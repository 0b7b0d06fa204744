// Skills: notes on how to do an act better. Those that apply go into that act's prompts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../kernel.ts';
import { messageOf } from '../../lib/fault.ts';
import { listFolder } from '../../lib/files.ts';
import { cutToBytes } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import type { Prompt } from '../../model/types.ts';
import { parseSkill, type Skill } from '../../parsers/skill.ts';
import { grownPlugins, runningOfKind } from './queries.ts';
import { GROWTH_ACT, SKILL_FILE } from './state.ts';
import { runningFiles } from './versions.ts';

export interface LoadedSkill extends Skill {
  isGrown: boolean;
}

/** The owner's skills are in this folder of the persona. */
export const SKILLS_FOLDER = 'skills';

const MAX_SKILL_BYTES = 4000;
const MAX_SKILLS_PER_PROMPT = 2;
/** These prompts check something, so no skill may sway them. */
const CHECKING_PROMPTS = ['danger', 'support', 'correction', 'facts'];

function ownersSkillNames({ persona }: Context): string[] {
  const folder = join(persona.folder, SKILLS_FOLDER);
  const names = existsSync(folder) ? listFolder(folder) : [];
  return names.filter((name) => existsSync(join(folder, name, SKILL_FILE)));
}

function ownersSkills(ctx: Context): LoadedSkill[] {
  const { persona, health } = ctx;

  return ownersSkillNames(ctx).flatMap((name) => {
    const file = `${SKILLS_FOLDER}/${name}/${SKILL_FILE}`;
    try {
      const skill = parseSkill(persona.text(file));
      if (!skill) throw new Error(t`its front matter has no "description"`);

      health.clear(file);
      return { ...skill, name, isGrown: false };
    } catch (error) {
      health.report(file, t`The persona's ${file} is not used: ${messageOf(error)}`);
      return [];
    }
  });
}

/** The owner's come first. A skill that names no act is for those that its description names. */
export function allSkills(ctx: Context): LoadedSkill[] {
  const grown = runningOfKind(ctx.store, 'skill').flatMap(({ name }) => {
    const skill = parseSkill(runningFiles(ctx.store, name)[SKILL_FILE] ?? '');
    return skill ? { ...skill, name, isGrown: true } : [];
  });

  const namedIn = (text: string) =>
    text
      .toLowerCase()
      .split(/[^a-z_]+/)
      .filter((word) => ctx.acts.get(word));

  return [...ownersSkills(ctx), ...grown]
    .filter(({ name }) => !ctx.config.disables('skill', name))
    .map((skill) => ({
      ...skill,
      acts: skill.acts.length > 0 ? skill.acts : namedIn(skill.description),
    }));
}

function appliesTo({ acts, when, isGrown }: LoadedSkill, act: string, prompt: Prompt<unknown>) {
  if (!acts.includes(act) || (isGrown && act === GROWTH_ACT)) return false;
  if (when.length === 0) return true;

  const material = JSON.stringify(Object.values(prompt.material ?? {})).toLowerCase();
  return when.some((words) => material.includes(words.toLowerCase()));
}

export function useSkills(ctx: Context) {
  const say = ctx.persona.locale.growth;

  // Asking makes each name known, so that its entry in `disable` gets no warning.
  const grownNames = grownPlugins(ctx.store).map(({ name }) => name);
  for (const name of [...ownersSkillNames(ctx), ...grownNames]) ctx.config.disables('skill', name);

  ctx.on('engine/asking', (prompt) => {
    const act = ctx.budget.currentAct();
    if (!act || CHECKING_PROMPTS.includes(prompt.name)) return undefined;

    const skills = allSkills(ctx)
      .filter((skill) => appliesTo(skill, act, prompt))
      .slice(0, MAX_SKILLS_PER_PROMPT);
    if (skills.length === 0) return undefined;

    // A round reads the life, and cannot write its trace.
    if (!ctx.store.readOnly) for (const { name } of skills) ctx.trace.write('grown', { name });

    const notes = skills.map(({ body }) => cutToBytes(body, MAX_SKILL_BYTES)).join('\n\n');
    return {
      ...prompt,
      text: `${prompt.text}\n${say.followSkills}`,
      material: { 'my-skills': notes, ...prompt.material },
    };
  });
}
