// The Chinese words with which `hh init` imports a persona.
import type { Locale } from '../types.ts';

export const init: Locale['init'] = {
  card: {
    user: '对方',
    scenario: '背景：',
    samples: '我说话的样子：',
  },

  workspaceLabels: {
    name: ['名字', '名称', '姓名'],
    creature: ['物种', '生物'],
    vibe: ['气质', '风格'],
    ownerNickname: ['称呼'],
    ownerName: ['名字', '姓名'],
  },
};
