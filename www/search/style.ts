// The style sheet. Its colours lean towards the host's text, so that they show on a light page and on a dark one.

export const CSS = `
:host{display:block;width:46.25rem;max-width:100%;container-type:inline-size}
.frame{--accent:color-mix(in srgb,var(--queens-accent,#2f76d2) 85%,currentColor);
  --good:color-mix(in srgb,var(--queens-solved,#17917d) 85%,currentColor);
  --bad:color-mix(in srgb,var(--queens-conflict,#d8482a) 85%,currentColor);
  display:grid;grid-template-columns:minmax(0,1fr);gap:.625em;font-size:max(.875rem,1.55cqw);line-height:1.35}
.frame :is(p,ol,dl,dd,.bar){margin:0;padding:0;min-height:0;font-size:1em}
.stage{display:flex;place-self:start center;width:100%;max-width:85svh}
n-queens-board{flex:1;width:auto;min-width:0}
.left{display:grid;grid-auto-rows:1fr;place-items:center end;width:1.75em;font-weight:600;line-height:0}
.left .none{padding:.75em .3em;border:2px solid var(--bad);border-radius:.4em;margin:-1em -.2em}
.bar button{flex:auto;padding:0 .5em}
[part~=play]{min-width:4.25em;border-color:currentColor;font-weight:600}
.settings{gap:0 .625em;accent-color:var(--accent)}
.settings span{flex:0 0 7.5em;text-align:start;white-space:nowrap}
.settings button{flex:none}
[type=range]{flex:1 1 4em;width:4em;height:2.5em;margin:0}
label{display:flex;align-items:center;gap:.25em;min-height:2.5em}
.lead{min-height:7.25em}
strong{display:block;font-size:1.3em}
ol{list-style:none;font-family:ui-monospace,Menlo,Consolas,monospace}
li{padding:.08em .5em;border-left:3px solid #8884;font-size:.875em;white-space:pre-wrap}
li[aria-current]{border-color:var(--accent);background:color-mix(in srgb,var(--accent) 18%,transparent);font-weight:700}
dl{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 .75em;font-variant-numeric:tabular-nums}
dt,.caption span{font-size:.85em}
.frame dd{font-weight:600}
.chart{--node:.85em;display:flex;flex-direction:column;gap:.75em;min-height:11.75em;padding:.75em .4em 0}
.box{position:relative;flex:1;container-type:size;outline-offset:.4em}
.bare::after{content:'Press Play or Step. The search tree grows here, with a dot for each queen that is placed.';
  position:absolute;inset:0;display:grid;place-content:center;padding:0 15%;border:1px dashed #8888;border-radius:.5em;
  text-align:center}
.bare i{opacity:0}
[role=tree]{cursor:pointer}
.caption{display:flex;flex-wrap:wrap;justify-content:center;gap:0 1.25em}
.plot{position:relative;min-height:13em}
.series-0{color:var(--accent)}
svg{position:absolute;width:100%;height:100%;overflow:visible}
.box path{fill:none;stroke:currentColor;opacity:.45;stroke-linejoin:round;vector-effect:non-scaling-stroke}
.box path.ahead{opacity:.13}
.box path.open{stroke:var(--accent);stroke-width:2.5;opacity:1}
i{position:absolute;width:max(4px,var(--node));aspect-ratio:1;translate:-50% -50%;border-radius:50%;font-style:normal}
.caption i{position:relative;display:inline-block;margin-right:.4em;translate:0 .1em}
i::before{content:'';position:absolute;inset:22%;border-radius:50%;background:#888;forced-color-adjust:none}
i.ahead::before{inset:32%;opacity:.35}
i.open::before{inset:5%;background:var(--accent)}
i.dead::before{inset:5%;border-radius:0;background:var(--bad);
  clip-path:polygon(18% 0,50% 32%,82% 0,100% 18%,68% 50%,100% 82%,82% 100%,50% 68%,18% 100%,0 82%,32% 50%,0 18%)}
i.solution::before{inset:-30%;border-radius:0;background:var(--good);
  clip-path:polygon(50% 0,63% 33%,98% 35%,71% 58%,79% 91%,50% 72%,21% 91%,29% 58%,2% 35%,37% 33%)}
i.folded::before{inset:0;border-radius:0;clip-path:polygon(50% 0,100% 100%,0 100%)}
i[data-solutions]:not([data-solutions=''])::before{background:var(--good)}
i::after{content:attr(data-solutions);position:absolute;top:100%;left:50%;translate:-50%;font-size:min(.75em,var(--node));line-height:1}
:focus-visible>[aria-selected]{outline:2px solid;outline-offset:2px}
@container(min-width:38rem){
  .frame{grid-template:"stage lead" "stage code" "stage chart" 1fr "bar chart" "settings tallies"/minmax(0,1.04fr) minmax(0,1fr);
    column-gap:1.5em}
  .stage{grid-area:stage}.lead{grid-area:lead}ol{grid-area:code}.chart,.plot{grid-area:chart}
  .bar{grid-area:bar}.settings{grid-area:settings}dl{grid-area:tallies}
}
@media print{.frame .bar{display:none}}
@media(forced-colors:active){.frame{--accent:Highlight;--good:CanvasText;--bad:LinkText}li[aria-current]{outline:1px solid}}`;
