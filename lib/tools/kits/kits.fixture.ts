// Invented kits, written against the sample's catalog.

export const PROSE = `Larkfield Media Kit

Why advertise with us

We sell display, podcasts and connected TV in the US and the UK. Our newsletters also run in France. We do not offer print, radio or cinema.

Touchline Live Sports CTV delivers 9 million impressions a month. It costs $39 CPM.

We reach 14 million monthly unique visitors, and 58% of our readers are women. You can target sports fans and beekeepers.

Podcasts start from $18 CPM and connected TV from $15 CPM.

Contact our sales team by email at sales@larkfield.example.
`;

export const TABLE = `Product,Market,Format,Monthly impressions,Rate
Saltbox Recipe Video,US,15s,10M,$22 CPM
Hearth Home and Garden Display,Germany,970x250,40M,$11 CPC
Farther Travel Video,US,30s,1M,$0.035 CPCV
Money Talk Podcast,US,60s,1M,¥4000 CPM
Zenith Breakfast Show,US,30s,1M,$18 CPM
Cinema,US,Not offered,,
`;

export const SLIDES = `Larkfield media kit 2027

The Long Game Business Podcast
- 30 and 60-second spots
- 250,000 downloads per month
- $42 CPM, minimum spend $2,500

Larkfield Homepage Takeover
- 970x250 HTML5
- $9,500 per week

Out of home
- Digital billboards in London
`;
