// The words of pursuits, in Chinese.
import type { Locale } from '../types.ts';

const pages = (read: number) => (read > 0 ? `，读了 ${read} 篇` : '');

export const pursuit: Locale['pursuit'] = {
  began: (subject, read) => `开始追“${subject}”${pages(read)}。`,
  wentOn: (subject, read) => `接着追“${subject}”${pages(read)}。`,
  revised: '写进笔记里了。',
  nothingOn: (question) => `这一点没找到新东西：${question}`,
  ended: '眼下只能追到这儿了。',

  against: '反面的说法',
  open: '还没弄清的',
  evidence: '依据',
  quoted: (text) => `“${text}”`,
  copies: (site) => `和 ${site} 不算两个来源`,
  dates: (begun, revised) => `${begun} 开始，${revised} 最后修改。`,

  conclusion: (subject, point) => `“${subject}”我眼下追到头了。${point}`,
  foundNothing: (subject) => `“${subject}”我追了一阵，没找到站得住的东西。`,
  seeNote: '（整篇笔记和出处在 "hh notes" 里。）',
};
