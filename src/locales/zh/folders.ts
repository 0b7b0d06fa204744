// The words and prompts for the notes in a followed folder, in Chinese.
import type { folderPrompts as english } from '../en/folders.ts';
import type { Locale } from '../types.ts';

export const folders: Locale['folders'] = {
  opened: (title) => `读了你的笔记《${title}》。`,
  openedAgain: (title) => `你的笔记《${title}》改过了，又读了一遍。`,
  noticed: (title, how) => `读到的东西和你的笔记《${title}》有关。${how}`,

  learned: (title, found) => `读我的人的笔记《${title}》：${found}`,
  bearing: (title, how) => `这和我的人的笔记《${title}》有关：${how}`,
  excerpt: (title, date, text) => `《${title}》，${date} 读到的内容：${text}`,
};

export const folderPrompts: typeof english = {
  read_note: {
    text: '我的人让我读自己的笔记文件夹，我刚读完这一篇。它可能是对方写的，也可能只是存下来的。它说了什么？如果有新加的部分，那部分最要紧。',
    found: '笔记说了什么，带上其中的名字、日期和数字，用我自己的话写一两句',
    story:
      '记进我今天的经历，接在标题后面：哪一点让我留意，用我自己的口吻写一两个短句，称对方为“你”',
  },

  compare_note: {
    text: '这是我的人自己的一篇笔记，和我在网上读到的一件事。我读到的有没有回答、反驳、更新或切实补充这篇笔记？只是话题相同或有几个词相同不算。',
    bears: '它是否和这篇笔记有关',
    how: '如果有关：我读到了什么，对这篇笔记意味着什么，一两句话；否则留空',
  },
};
