// The Chinese errors and notices of the store.

export const store = {
  'it was not made by "hh backup"': '它不是 "hh backup" 生成的',
  'it is cut off': '它不完整',
  'it is damaged, or was not made by "hh backup"': '它已损坏，或不是 "hh backup" 生成的',
  'it holds two things under one name': '它里面有两样东西同名',
  'permission to read it is denied': '没有读取它的权限',
  '"{0}" in it would land outside its folder': '其中的 "{0}" 会落到它的文件夹之外',
  '"{0}" in it is no part of a life': '其中的 "{0}" 不属于一段生活',
  "it is in format {0}, newer than this release's {1}": '它的格式是 {0}，比这个版本的 {1} 更新',
  '{0}. Upgrade human-harness to open it': '{0}。请升级 human-harness 再打开它',
  'it holds no life': '它里面没有生活',
  '{0} cannot be restored: {1}. Nothing was changed.': '无法恢复 {0}：{1}。什么也没有改动。',
  '{0} already exists. Name a new file.': '{0} 已存在。请指定一个新文件。',
  'These differ from the ones in the backup, and a restore overwrites nothing:':
    '这些文件和备份里的不同，而恢复不会覆盖任何东西：',
  'Move them away, or restore into a new folder with --home. Nothing was changed.':
    '请把它们移走，或用 --home 恢复到新的文件夹。什么也没有改动。',
  'Name a new folder with --home, or end that life with "hh reset --yes".':
    '请用 --home 指定新的文件夹，或用 "hh reset --yes" 结束那段生活。',
  '{0} holds a life, and a restore never overwrites one. {1}':
    '{0} 里已有一段生活，恢复不会覆盖它。{1}',
  'There is no file {0}.': '没有 {0} 这个文件。',
  'A backup cannot be kept in {0}, which is part of what it holds.':
    '备份不能放在 {0}，因为它属于要备份的内容。',
  '{0} in {1}': '{1} 里的{0}',
  '{0} cannot be written: a file is in the place of its folder.':
    '无法写入 {0}：它的文件夹的位置上是一个文件。',
  'There is no life in {0} to back up.': '{0} 里还没有可备份的内容。',
  '{0} With no backup, nothing was emptied.': '{0}因为没有备份，所以没有清空任何东西。',
  '{0} shrank while it was read. Try again.': '{0} 在读取时变小了。请再试一次。',
  'Stop the life, and try again.': '请停止生活，再试一次。',
  '{0} kept changing, and could not be copied. {1}': '{0} 一直在变，来不及复制。{1}',
  'it is damaged, or no tar archive': '它已损坏，或不是 tar 归档',
  '"{0}" in it is not a plain file': '其中的 "{0}" 不是普通文件',
  'Repair it, delete it, or copy it from a backup.': '请修复它、删除它，或从备份里复制一份。',
  'it is not a JSON object': '它不是 JSON 对象',
  'its id is not its name': '它的 id 和文件名不一致',
  '{0} is damaged, and is left out: {1}. {2}': '{0} 已损坏，已略去：{1}。{2}',
  '{0} is damaged, and will be set aside. Its changes may be lost.':
    '{0} 已损坏，将被移到一旁。其中的改动可能丢失。',
  'Its last good copy is used.': '已改用它最后一份完好的副本。',
  'It is used without the damaged values. To have those back, correct them in that file.':
    '已去掉损坏的值继续使用。要找回那些值，请在该文件里改正。',
  'It has no good copy, so that part starts afresh, unless you copy the file from a backup.':
    '它没有完好的副本，所以这一部分会从头开始，除非你从备份里复制该文件。',
  '{0} has the wrong type': '{0} 的类型不对',
  'To start that part afresh, delete {0}/{1} with it.':
    '要让这一部分从头开始，请连同 {0}/{1} 一起删除。',
  '{0} has gone missing. Its last good copy is used. {1}':
    '{0} 不见了。已改用它最后一份完好的副本。{1}',
  'was damaged, and is kept as {0}': '已损坏，保存为 {0}',
  'is damaged, and will be set aside': '已损坏，将被移到一旁',
  '{0} to {1} characters, with a letter or a digit': '{0} 到 {1} 个字符，且含有文字或数字',
  'The text to match must have {0}.': '要匹配的文字必须有 {0}。',
  '"hh recall", "hh about" and "hh mind" show ids. To erase by words, use "hh forget --matching TEXT".':
    '"hh recall"、"hh about" 和 "hh mind" 会显示 id。要按文字抹去，请用 "hh forget --matching 文字"。',
  '"hh mind" lists its interests. Those that it was given are in persona.json.':
    '"hh mind" 会列出它的兴趣。一开始就有的兴趣在 persona.json 里。',
  'Give the id, or at least {0} characters of it. {1}': '请给出 id，或至少它的前 {0} 个字符。{1}',
  '{0} is damaged: it should read {"version": {1}}.':
    '{0} 已损坏：它的内容应该是 {"version": {1}}。',
  "{0} is in format {1}, newer than this release's {2}.":
    '{0} 的格式是 {1}，比这个版本的 {2} 更新。',
  'Upgrade human-harness to open it.': '请升级 human-harness 再打开它。',
  '{0} holds "{1}" and no {2}, so it is not a state folder.':
    '{0} 里有 "{1}" 却没有 {2}，所以它不是状态文件夹。',
  'Point HH_STATE at a new or empty folder. Nothing was removed.':
    '请让 HH_STATE 指向新的或空的文件夹。什么也没有删除。',
  '"{0}" (process {1})': '"{0}"（进程 {1}）',
  '{0} is in use by {1}. Stop that one first.': '{0} 正被 {1} 使用。请先停止它。',
  'Stop the life, and repair or delete that line, or copy the file from a backup.':
    '请停止生活，然后修复或删除那一行，或从备份里复制该文件。',
  ' and more': '等',
  ' Other damaged lines: {0}{1}.': '其他损坏的行：{0}{1}。',
  '{0} is damaged at line {1}, which is skipped: {2}. {3}{4}':
    '{0} 的第 {1} 行已损坏，已跳过：{2}。{3}{4}',
  '"at" is missing': '缺少 "at"',
  '{0}: its eraser failed, so its data may hold what was erased: {1}':
    '{0}: 它的抹除器失败了，所以它的数据里可能还有被抹去的内容：{1}',
  'No plugin that is loaded can "{0}".': '已加载的插件都不能执行 "{0}"。',
  '{0} is in use by {1} (process {2}).': '{0} 正被 {1}（进程 {2}）使用。',
  'the act "{0}"{1}': '行为 "{0}"{1}',
  ', during {0}': '，当时在执行{0}',
  'The daemon has not responded since {0}{1}.': '守护进程自 {0} 起没有响应{1}。',
  'Resume it with "kill -CONT {0}".': '请用 "kill -CONT {0}" 让它继续。',
  '{0} It is suspended, as by Ctrl-Z or a debugger.': '{0}它被挂起了，比如因为 Ctrl-Z 或调试器。',
  'its watchdog will end it, and name the plugin. To end it now: kill -9 {0}':
    '看门狗会结束它，并指出是哪个插件。要立即结束：kill -9 {0}',
  'end it with "kill -9 {0}". Start it with "hh run --watchdog 120" to find the plugin, or with a new unit from "hh service", which also restarts it.':
    '请用 "kill -9 {0}" 结束它。用 "hh run --watchdog 120" 启动可以找出是哪个插件；也可以用 "hh service" 生成的新单元启动，它还会自动重启。',
  '{0} It may be busy with "hh forget".': '{0}它可能正忙于 "hh forget"。',
  'Wait for that. If a plugin is in an endless loop instead, {0}':
    '请等它完成。如果其实是插件陷入了死循环，{0}',
  '{0} A plugin may be in an endless loop.': '{0}可能有插件陷入了死循环。',
  'If it does not recover, {0}': '如果它没有恢复，{0}',
  ', last at line {0}': '，最后一次在第 {0} 行',
  'it stalled the daemon {0} times{1}, and is left out until its file is saved again':
    '它让守护进程卡住了 {0} 次{1}，在它的文件再次保存之前不会加载',
  'The daemon stalled at {0}{1}, and its watchdog ended it.':
    '守护进程在 {0} 卡住了{1}，已被看门狗结束。',
  'If it happens again, disable your plugins one by one.': '如果再次发生，请逐个禁用你的插件。',
  '{0} No plugin was found to be the cause.': '{0}没有找到引起问题的插件。',
  '{0} It was held up in {1}{2}.': '{0}它卡在 {1}{2}。',
  'Mend that plugin. Two stalls keep it out until its file changes.':
    '请修好那个插件。卡住两次后，在它的文件改动之前不会再加载它。',
  '"{0}" is outside {1}, so a simulation cannot write it.':
    '"{0}" 在 {1} 之外，所以模拟不能写入它。',
  '{0} is not open for writing.': '{0} 没有以写入方式打开。',
  'The lock on {0} was removed or taken over.': '{0} 的锁已被删除或接管。',
};
