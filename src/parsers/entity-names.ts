// The named character references: all of HTML 4's, and the commonly used ones of HTML5.

/** An entry is `hex:name`, or just `name` for the code point after that of the previous entry. */
const TABLE = `
  9:Tab NewLine 21:excl quot 22:QUOT num dollar percnt amp 26:AMP apos lpar rpar ast plus comma
  2e:period sol 3a:colon semi lt 3c:LT equals gt 3e:GT quest commat 5b:lsqb 5b:lbrack bsol rsqb
  5d:rbrack Hat lowbar grave 7b:lcub 7b:lbrace vert 7c:verbar rcub 7d:rbrace a0:nbsp iexcl cent
  pound curren yen brvbar sect uml copy a9:COPY ordf laquo not shy reg ae:REG macr deg plusmn sup2
  sup3 acute micro para middot b7:centerdot cedil sup1 ordm raquo frac14 frac12 bd:half frac34
  iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute
  Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml
  Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml
  igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute
  ucirc uuml yacute thorn yuml Amacr amacr 104:Aogon aogon Cacute cacute 10c:Ccaron ccaron
  112:Emacr emacr 118:Eogon eogon Ecaron ecaron 11e:Gbreve gbreve 12a:Imacr imacr 130:Idot imath
  141:Lstrok lstrok Nacute nacute 14c:Omacr omacr 152:OElig oelig 158:Rcaron rcaron Sacute sacute
  15e:Scedil scedil Scaron scaron 16a:Umacr umacr 178:Yuml Zacute zacute Zdot zdot Zcaron zcaron
  192:fnof 2c6:circ 2dc:tilde 391:Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda
  Mu Nu Xi Omicron Pi Rho 3a3:Sigma Tau Upsilon Phi Chi Psi Omega 3b1:alpha beta gamma delta
  epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi
  chi psi omega 3d1:thetasym upsih 3d6:piv 2002:ensp emsp 2007:numsp 2009:thinsp 2009:ThinSpace
  hairsp ZeroWidthSpace zwnj zwj lrm rlm hyphen 2010:dash 2013:ndash mdash horbar 2018:lsquo rsquo
  2019:rsquor sbquo 201a:lsquor 201c:ldquo rdquo 201d:rdquor bdquo 201e:ldquor 2020:dagger Dagger
  bull 2022:bullet 2026:hellip 2026:mldr 2030:permil 2032:prime Prime 2039:lsaquo rsaquo
  203e:oline 2044:frasl 2060:NoBreak 20ac:euro 2111:image 2116:numero 2118:weierp 211c:real
  2122:trade 2135:alefsym 2153:frac13 frac23 215b:frac18 2190:larr 2190:leftarrow uarr rarr
  2192:rightarrow darr harr 21b5:crarr 21d0:lArr uArr rArr dArr hArr 2200:forall 2202:part exist
  2205:empty 2207:nabla isin notin 220b:ni 220f:prod 2211:sum minus 2217:lowast 221a:radic
  221d:prop infin 2220:ang 2227:and or cap cup int 2234:there4 223c:sim 2245:cong 2248:asymp
  2248:approx 2260:ne equiv 2264:le 2264:leq ge 2265:geq 2282:sub sup nsub 2286:sube supe
  2295:oplus 2297:otimes 22a5:perp 22c5:sdot 2308:lceil rceil lfloor rfloor 25ca:loz 2605:starf
  star 260e:phone 2660:spades 2663:clubs 2665:hearts diams 266d:flat 266f:sharp 2713:check
  2717:cross 27e8:lang rang
`;

function parseTable(): Map<string, string> {
  const characters = new Map<string, string>();
  let codePoint = 0;

  for (const entry of TABLE.trim().split(/\s+/)) {
    const colon = entry.indexOf(':');
    codePoint = colon < 0 ? codePoint + 1 : Number.parseInt(entry.slice(0, colon), 16);
    characters.set(entry.slice(colon + 1), String.fromCodePoint(codePoint));
  }
  return characters;
}

export const NAMED_CHARACTERS: ReadonlyMap<string, string> = parseTable();
