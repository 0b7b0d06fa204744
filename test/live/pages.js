// Short articles written for the live test, as a title and its paragraphs.
export const PAGES = {
  'Why there are two tides a day': [
    'The moon pulls harder on the near side of the earth than on its centre, and harder on the centre than on the far side. The sea is stretched into two bulges.',
    'The sun does the same with a little under half the strength. When the two line up, at new and full moon, the tides are at their largest.',
  ],
  'The streets that were never there': [
    'Mapmakers have long drawn small false streets and villages into their maps. If the same invention turns up on a rival map, it must have been copied.',
    'The trap is a weak one in court, since a false fact is still presented as a fact, and facts are hard to own.',
  ],
  'How a frigatebird sleeps': [
    'Frigatebirds stay in the air for weeks, and cannot rest on the water. Recorders on their heads show that they sleep in bursts of seconds, while circling upward.',
    'They get less than an hour a day at sea, against some twelve on land. They seem simply to go without.',
  ],
  'A language with almost no grammar': [
    'A Forth program is a row of words, and each word is run as it is met. Numbers go on a stack, and other words take them off again.',
    'Because there is so little to parse, a whole Forth system fits in a few kilobytes, which has made it a favourite in firmware and in spacecraft.',
  ],
  'What lives in a sourdough starter': [
    'A starter is a settled truce between yeasts and lactic acid bacteria. The bacteria make the dough too sour for most rivals, and the yeasts put up with it.',
    'Which species win depends less on the local air than on the flour, the temperature and how often the starter is fed.',
  ],
  'The footbridge that swayed': [
    "When London's Millennium Bridge opened in 2000 it began to sway from side to side, and was closed after two days.",
    'People on a moving deck place their feet to keep their balance, and so feed the motion. Dampers cured it, and it opened again in 2002.',
  ],
};
