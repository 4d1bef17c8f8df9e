import { COLORS } from "./theme";

const { ink, muted, line, tint, accent, paper, warning } = COLORS;

/** The page loads nothing, so its type is the reader's own. */
export const PAGE_STYLE = `
*{box-sizing:border-box;margin:0;padding:0}
html{color-scheme:light;background:${tint};-webkit-text-size-adjust:100%}
body{font:16px/1.6 Inter,system-ui,-apple-system,"Segoe UI",Roboto,Arial,sans-serif;color:${ink};overflow-wrap:anywhere}
.sheet{max-width:880px;margin:40px auto;padding:56px 64px 40px;background:${paper};border-top:6px solid ${accent};box-shadow:0 1px 3px #16202e1f}
.mark{position:sticky;top:0;padding:8px 16px;background:${warning};color:${paper};font-size:14px;font-weight:600;text-align:center}
.seller{display:flex;flex-wrap:wrap;gap:12px 24px;align-items:center;justify-content:space-between;font-weight:600;color:${accent}}
.seller img{max-width:100%;object-fit:contain}
h1{margin-top:48px;font-size:36px;line-height:1.15;letter-spacing:-.02em;font-weight:600}
.subtitle{margin-top:10px;font-size:19px;line-height:1.4;color:${muted}}
dl{display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:14px 24px}
dt{font-size:13px;color:${muted}}
header dl{margin-top:32px;padding:20px 24px;background:${tint};border-radius:6px}
header dd{font-weight:600;font-size:15px;line-height:1.4}
section{margin-top:40px}
h2{font-size:20px;line-height:1.3;font-weight:600;color:${accent}}
h3{font-size:16px;line-height:1.4;font-weight:600}
section>*+*{margin-top:10px}
section>h3{margin-top:28px}
section>h2+h3{margin-top:14px}
p,li{white-space:pre-line}
ul{padding-left:20px}
li+li{margin-top:4px}
li::marker{color:${accent}}
.note,small{font-size:13px;color:${muted};font-weight:400}
small{display:block}
.callout{padding:16px 20px;background:${tint};border-left:3px solid ${accent};font-weight:500}
table{width:100%;border-collapse:collapse;font-size:15px;line-height:1.4}
th,td{padding:11px 10px;text-align:left;vertical-align:top;border-bottom:1px solid ${line}}
thead th{font-size:13px;font-weight:600;color:${paper};background:${accent};vertical-align:bottom;padding-block:9px}
tbody th{font-weight:500}
.numeric{text-align:right;font-variant-numeric:tabular-nums;overflow-wrap:normal}
td.numeric span{white-space:nowrap}
td small{white-space:normal}
tfoot th,tfoot td{font-weight:600;background:${tint};border:0}
article{padding:18px 20px;border:1px solid ${line};border-radius:6px}
article p{margin-top:2px;color:${muted};font-size:15px}
article dl>:last-child:nth-child(3n+1){grid-column:1/-1}
article dl{margin-top:14px;font-size:14px;line-height:1.45}
footer{margin-top:48px;padding-top:16px;border-top:1px solid ${line};font-size:13px;color:${muted}}
@media screen and (max-width:720px){
.sheet{margin:0;padding:28px 20px;box-shadow:none}
h1{margin-top:32px;font-size:28px}
dl{grid-template-columns:repeat(2,minmax(0,1fr));column-gap:16px}
header dl{padding:16px}
table,tbody,tfoot,tr,tbody th,tfoot th{display:block}
thead,td:empty{display:none}
tr{padding:12px 0;border-top:1px solid ${line}}
tfoot tr{padding:12px;background:${tint}}
th,td{padding:3px 0;border:0}
tbody th{font-weight:600}
td{display:flex;justify-content:space-between;gap:16px;text-align:right}
td::before{content:attr(data-label);flex:none;color:${muted};font-weight:400}
td.numeric span{white-space:normal}
td small{display:inline-block;margin-left:4px}
}
@page{margin:18mm 16mm}
@media print{
html{background:none;print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{zoom:.8}
.sheet{max-width:none;margin:0;padding:0;border:0;box-shadow:none}
.mark{position:fixed;inset:0 0 auto;padding:4px}
.mark+.sheet{padding-top:44px;box-decoration-break:clone;-webkit-box-decoration-break:clone}
h2,h3{break-after:avoid}
tr,article,.callout{break-inside:avoid}
tfoot{display:table-row-group}
}`;
