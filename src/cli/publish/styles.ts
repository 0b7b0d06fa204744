// The site's style sheet. The colours and fonts are those of the panel's base.css.

export const CSS = `:root {
  color-scheme: light dark;
  --paper: light-dark(#faf6ee, #17171f);
  --wash: light-dark(#f1ebde, #262632);
  --rule: light-dark(#e2d9c8, #33333f);
  --ink: light-dark(#2b2722, #e9e3d6);
  --soft: light-dark(#5d564c, #b8b1a5);
  --faint: light-dark(#6f675a, #9c9790);
  --tone: light-dark(#2c7873, #6fbdb3);
  --serif: "Iowan Old Style", Charter, "Charis SIL", "Sitka Text", Cambria, Georgia, "Noto Serif", serif;
  --sans: Inter, system-ui, "Segoe UI", sans-serif;
}
:root:lang(zh) {
  --serif: "Songti SC", "Noto Serif CJK SC", "Source Han Serif SC", "Microsoft YaHei", serif;
  --sans: Inter, "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei", system-ui, sans-serif;
}
.beliefs { --tone: light-dark(#38689c, #86b0e0); }
.reversals { --tone: light-dark(#775ca7, #b5a0e0); }
.posts { --tone: light-dark(#8c6010, #ddb261); }
.growth { --tone: light-dark(#697548, #a3b17f); }

body {
  max-width: 40rem;
  margin: 0 auto;
  padding: 1.25rem;
  background: var(--paper);
  color: var(--ink);
  font: 1.0625rem / 1.6 var(--serif);
  overflow-wrap: anywhere;
}
a { color: var(--tone); text-decoration-thickness: 1px; text-underline-offset: 0.2em; }
p { margin: 0.4rem 0; }
h1, h2, h3 { font-weight: 600; line-height: 1.3; }
h1 { margin: 2rem 0 0.75rem; font-size: clamp(1.5rem, 5vw, 1.9rem); }
h2 { display: flex; justify-content: space-between; align-items: baseline; margin: 2.75rem 0 0.6rem; font-size: 1.3rem; }
h3 { margin: 0.2rem 0 0.5rem; font-size: 1.1rem; }
cite { font-style: normal; }

.small, nav, dl, table, .pager, .notice { font: 0.85rem / 1.6 var(--sans); }
.small { color: var(--faint); }
a.small { color: var(--tone); }
.about, .bet { color: var(--soft); }
.lines { white-space: pre-line; }
.notice, pre { padding: 0.5rem 0.75rem; border-radius: 0.4rem; background: var(--wash); }
.notice { margin-top: 1.25rem; }
pre { font-size: 0.8rem; white-space: pre-wrap; }

header { border-bottom: 1px solid var(--rule); }
header p a { margin-right: 0.4rem; color: var(--ink); font-size: 1.3rem; font-weight: 600; text-decoration: none; }
nav, .pager, dd { display: flex; flex-wrap: wrap; column-gap: 1.1rem; }
nav a { padding: 0.5rem 0; color: var(--soft); text-decoration: none; }
nav a:hover, nav [aria-current] { color: var(--ink); box-shadow: inset 0 -2px var(--ink); }
footer { margin-top: 3.5rem; padding-top: 0.75rem; border-top: 1px solid var(--rule); }

article { padding: 0.9rem 0; border-top: 1px solid var(--rule); }
article:target { margin: 0 -0.75rem; padding-inline: 0.75rem; background: var(--wash); }
article b { color: var(--tone); font: 600 0.85rem var(--sans); }
article ul { padding-left: 1.1rem; }
.pager { justify-content: center; column-gap: 0.25rem; margin-top: 1rem; }
.pager > * { padding: 0.6rem 0.75rem; }

.claims { margin: 1rem 0; padding: 0; list-style: none; }
.claims li { display: grid; grid-template-columns: 3rem 1fr; align-items: baseline; padding: 0.6rem 0; border-top: 1px solid var(--rule); }
.claims a { color: inherit; text-decoration-color: var(--rule); }
.claims a:hover { color: var(--tone); }
figure { margin: 1rem 0; }
blockquote { margin: 0 0 0.25rem; padding-left: 0.9rem; border-left: 3px solid var(--tone); }
.voice { margin: 1rem 0; padding: 0.3rem 0.9rem 0; border: 1px solid var(--rule); border-radius: 0.4rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.6rem 1.25rem; }
dt { color: var(--faint); }
dd { margin: 0; row-gap: 0.4rem; }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem; border-bottom: 1px solid var(--rule); text-align: right; }
svg { display: block; max-width: 24rem; margin: 0 auto; }
svg rect { fill: var(--wash); }
svg path { stroke: var(--faint); stroke-width: 0.4; stroke-dasharray: 1.5; }
svg circle { fill: var(--tone); }
svg text { fill: var(--faint); font: 4.2px var(--sans); text-anchor: middle; }
`;
