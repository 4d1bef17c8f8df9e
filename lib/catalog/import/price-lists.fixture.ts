// Invented price lists. Each has its text, then what it says as "name | model | currency | price | floor",
// with "row N" for a row that must be a problem.

export const PRICE_LISTS: Record<string, [string, string[]]> = {
  "a US media kit": [
    `Harbour Daily Media Kit,,,,
Effective January 1 2027,,,,
Contact: sales@harbour.example,,,,
,,,,
Ad Unit,Dimensions,Open Rate,Rate Type,Est. Monthly Impressions
DISPLAY,,,,
Leaderboard,728x90,$12.00,CPM,"1,200,000"
Homepage Takeover,Custom,"$7,500",Per Day,"250,000"
EMAIL,,,,
Dedicated Eblast,600px,"$2,500",Flat,N/A
Custom Content,,Call for pricing,,
,,,,
* All rates are net. Minimum buy $500 per month.,,,,`,
    [
      "Leaderboard | cpm | USD | 12.00",
      "Homepage Takeover | time | USD | 7500.00",
      "Dedicated Eblast | flat_rate | USD | 2500.00",
      "row 11",
    ],
  ],
  "German Mediadaten": [
    `Mediadaten 2027;;;
Gültig ab 01.01.2027, alle Preise zzgl. MwSt.;;;
Werbeform;Größe in Pixel;TKP RoS;Festpreis/Woche
Superbanner;728 x 90;25,- €;
Wallpaper;728x90 + 160x600;60,00 €;4.500,00 €
Advertorial;;;1.900 €`,
    [
      "Superbanner | cpm | EUR | 25.00",
      "Wallpaper | cpm | EUR | 60.00",
      "Wallpaper | time | EUR | 4500.00",
      "Advertorial | time | EUR | 1900.00",
    ],
  ],
  "a French grid": [
    `Grille tarifaire 2027 (en euros HT)
Emplacement;Format;Mode d'achat;Tarif brut;Prix plancher
Pavé accueil;300x250;CPM;14,5;10
Habillage;1800x1000;Forfait / jour;12 000;9 500,50
Article sponsorisé;;Forfait;sur devis;`,
    ["Pavé accueil | cpm | EUR | 14.50 | 10.00", "Habillage | time | EUR | 12000.00 | 9500.50", "row 5"],
  ],
  "Spanish tarifas": [
    `TARIFAS PUBLICITARIAS\t\t\t
PRODUCTO\tMODELO DE COMPRA\tPRECIO\tMONEDA\tINVERSIÓN MÍNIMA
Robapáginas\tCPM\t9,75\teur\t1.000
Patrocinio boletín\tPor semana\t1.200\tEuros\t
TOTAL\t\t1.209,75\t\t`,
    ["Robapáginas | cpm | EUR | 9.75", "Patrocinio boletín | time | EUR | 1200.00"],
  ],
  "a Dutch tariefkaart": [
    `Advertentievorm|Afmeting|Tarief|Eenheid
Billboard|970x250|€ 17,50|per 1.000 vertoningen
Nieuwsbrief|600x200|€ 750,-|per verzending
Homepage takeover||€ 3.250,-|per dag`,
    [
      "Billboard | cpm | EUR | 17.50",
      "Nieuwsbrief | flat_rate | EUR | 750.00",
      "Homepage takeover | time | EUR | 3250.00",
    ],
  ],
  "a two-row header": [
    `Product,CPM,,Floor,
,USD,GBP,USD,GBP
Sport MPU,12,9.5,10,8
News video,30,24,,`,
    [
      "Sport MPU | cpm | USD | 12.00 | 10.00",
      "Sport MPU | cpm | GBP | 9.50 | 8.00",
      "News video | cpm | USD | 30.00",
      "News video | cpm | GBP | 24.00",
    ],
  ],
  "sections with their own headers": [
    `Tideway rate card
All prices in GBP

Display
Placement,Size,CPM
MPU,300x250,8

Podcasts
Show,Downloads per episode,Cost per episode
The Long Walk,"40,000",900

Newsletters
Newsletter,Subscribers,Price per week
Morning Tide,52000,"1,100.00"`,
    [
      "MPU | cpm | GBP | 8.00",
      "The Long Walk | flat_rate | GBP | 900.00",
      "Morning Tide | time | GBP | 1100.00",
    ],
  ],
  "everything in the cell": [
    `What,How much
Run of site,$18 CPM
Pre-roll,USD 32.50 per thousand impressions
Sponsored link,45¢ per click
Takeover,$5k/day
Text link,$0.80 CPC
Branded series,"from $20,000"
Interstitial,$15-$20 CPM`,
    [
      "Run of site | cpm | USD | 18.00",
      "Pre-roll | cpm | USD | 32.50",
      "Takeover | time | USD | 5000.00",
      "Text link | cpc | USD | 0.80",
      "row 4",
      "row 7",
      "row 8",
    ],
  ],
  "an ad server's export": [
    `product_id,product_name,rate_type,currency_code,net_rate,min_cpm,discount_pct,last_updated
101,Total Audience Package,CPM,CAD,11.2500,9.0000,10,2026-12-01
102,Outstream,vCPM,CAD,19.0000,,0,2026-12-01
103,Quiz,CPE,CAD,1.5000,,0,2026-12-01`,
    ["Total Audience Package | cpm | CAD | 11.25 | 9.00", "Outstream | vcpm | CAD | 19.00", "row 4"],
  ],
  "last year's price beside this year's": [
    `Package,2026 CPM (£),2027 CPM (£),Change %
Lifestyle,10,11,10%`,
    ["row 2"],
  ],
  "no header": [
    `Homepage MPU,£9.00 CPM
Video pre-roll,£24.00 CPM`,
    ["Homepage MPU | cpm | GBP | 9.00", "Video pre-roll | cpm | GBP | 24.00"],
  ],
  "facts above the table": [
    `Publisher:,Fjord Media
Currency:,NOK
Pricing model:,CPM

#,Placement,Rate
1,Toppbanner,"kr 180,00"
2,Netboard,"kr 140,00"`,
    ["Toppbanner | cpm | NOK | 180.00", "Netboard | cpm | NOK | 140.00"],
  ],
  "Swiss francs and lakhs": [
    `Name;Price;Basis
Wideboard;CHF 1'250.00;flat fee
Roadblock;₹1,50,000;per day
Masthead;¥1200;CPM`,
    ["Wideboard | flat_rate | CHF | 1250.00", "Roadblock | time | INR | 150000.00", "row 4"],
  ],
  "models in section headings": [
    `Opportunity,Investment (USD)
Display (CPM),
Half page,14
Sponsorships (per month),
Weather page,2000
Subtotal,2014`,
    ["Half page | cpm | USD | 14.00", "Weather page | time | USD | 2000.00"],
  ],
  "an unquoted thousands separator": [
    `Product,Price (USD),Model
Takeover,1,250,flat
MPU,9.50,CPM`,
    ["MPU | cpm | USD | 9.50", "row 2"],
  ],
  "numbers that read two ways": [
    `Product;Price;Model;Currency
A;12.50;CPM;EUR
B;1.250;flat;EUR
C;-4;CPM;EUR
D;0;CPM;EUR
;5;CPM;EUR`,
    ["A | cpm | EUR | 12.50", "row 3", "row 4", "row 5", "row 6"],
  ],
  "a list rate and a lowest rate": [
    `,,,,
,Inventory,Channel,Rate card CPM $,Lowest we'll go,Avg. CTR,Sends per week
,Finance ROS,Display,22,16,0.12%,
,Inventory,Channel,Rate card CPM $,Lowest we'll go,Avg. CTR,Sends per week
,Daily Brief,Email,45,38,2.1%,5`,
    ["Finance ROS | cpm | USD | 22.00 | 16.00", "Daily Brief | cpm | USD | 45.00 | 38.00"],
  ],
  "a podcast network": [
    `Show,Genre,Avg downloads,Pre-roll CPM,Mid-roll CPM
Night Shift,True crime,85000,$22,
Slow Money,Business,40000,,$35`,
    ["Night Shift | cpm | USD | 22.00", "Slow Money | cpm | USD | 35.00"],
  ],
  "a footnote that gives the terms": [
    `Position,Rate
Top banner,7.5
Sidebar,5

All rates are in Australian dollars per 1000 impressions and exclude GST.`,
    ["Top banner | cpm | AUD | 7.50", "Sidebar | cpm | AUD | 5.00"],
  ],
  "a price and its unit in two columns": [
    `Item,Category,Unit price,Unit,Qty,Total
Banner,Web,€8.00,1000 impressions,100,€800.00
Newsletter slot,Email,€400.00,issue,2,€800.00
Homepage,Web,€900.00,day,1,€900.00
,,,,Total,"€2,500.00"`,
    [
      "Banner | cpm | EUR | 8.00",
      "Newsletter slot | flat_rate | EUR | 400.00",
      "Homepage | time | EUR | 900.00",
    ],
  ],
  "a model in a note that belies the heading": [
    `Product,CPM (USD),Notes
MPU,9,
Homepage takeover,5000,Flat fee per day`,
    ["MPU | cpm | USD | 9.00", "Homepage takeover | time | USD | 5000.00"],
  ],
  "units in French, and a model in the name": [
    `Produit,Tarif (€ HT),Unité
Newsletter,1 500,l'envoi
Vidéo,"0,04",vue complète
Display CPM,7,`,
    ["Newsletter | flat_rate | EUR | 1500.00", "Vidéo | cpcv | EUR | 0.04", "Display CPM | cpm | EUR | 7.00"],
  ],
  "a row of units, and thousands under a pound sign": [
    `Product,Rate,Basis,Target
,£,,-
Skin,"1,500",per day,Adults 25-54`,
    ["Skin | time | GBP | 1500.00"],
  ],
  "a floor alone": [
    `Deal name,Deal type,Floor CPM (EUR)
News PMP,Private auction,"3,20"`,
    ["News PMP | cpm | EUR |  | 3.20"],
  ],
};
