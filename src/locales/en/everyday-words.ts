// The English words that turn up in talk on any subject. Erasure does not take one of them, alone, as a
// sign that a sentence repeats an erased text, and they count for less in a long search cue.

export const EVERYDAY_WORDS = `
  able actually add afternoon ago agree ahead almost alone along already always answer anyone anything
  anyway around ask away awake back bad become begin behind believe best bet better big bit book bring
  busy buy call care carry case catch chance change check clear close come cool count couple course cut
  day dear decide diary different door dream drop early easy eat else end enough even evening ever
  everyone everything exactly fact fair fall far fast feel few fine find finish first follow forget free
  full fun get give glad go good great guess half hand happen happy hard head hear hello help hey high
  hold home honestly hope hour house idea important inside instead interest keep kind know large last
  late later lately learn least leave left less let life like line link listen little live lol long look
  lose lot love low make matter maybe mean meet mention message mind minute miss moment month morning
  move name near nearly need never new news next nice night nobody note nothing notice now number odd
  often okay old once one open own page part past people perhaps person pick piece place plan play
  please point pretty probably problem promise put question quick quiet quite rather read ready real
  really reason remember remind rest right room run same save say search second see seem send set short
  show side simple since sit sleep slow small someone something sometimes soon sorry sort sound speak
  stand start stay still stop story strange stuff subject sure take talk tell thank thing think three
  time tired today together tomorrow tonight true try turn two understand until use usual wait wake walk
  want watch way week weekend well whole will wish without wonder word work world worth write wrong yeah
  year yes yesterday yet young
  monday tuesday wednesday thursday friday saturday sunday http https www com org net html`;
