import { expect, test } from "vitest";
import { readInBrief } from "../recognise.fixture";
import { namedChannels, possibleChannels } from "./read-channels";

test.each([
  ["We want Connected TV.", "ctv"],
  ["We want TV and CTV.", "ctv linear_tv"],
  ["Channels: streaming TV, digital out-of-home", "ctv dooh"],
  ["We need podcasts, no other audio.", "podcast"],
  ["Looking for display. No print, radio or cinema.", "display"],
  ["No radio, just podcasts.", "podcast"],
  ["Channels: CTV, display (no social)", "ctv display"],
  ["Channels: CTV, radio (not this time), print", "ctv print"],
  ["We want online video. Radio and print are already booked.", "olv"],
  ["We ran radio last year but now want podcasts.", "podcast"],
  ["We want newsletters rather than banners.", "email"],
  ["We are not interested in paid social, we want paid search.", "search"],
  ["We want podcasts, not radio.", "podcast"],
  ["We want not only display but also CTV.", "ctv display"],
  ["We have never tried podcasts and would like to.", "podcast"],
  ["We want pre-roll in your podcasts.", "podcast"],
  ["We are a cinema chain and want radio. Reply by email.", "radio"],
  ["Channels\n- Display\n- Email\n- Search\n\nOut of scope\n- Radio", "display email search"],
  ["Channels: [x] Display [ ] Radio [x] Podcast", "display podcast"],
  ["Channel\tWanted?\nDisplay\tYes\nRadio\tNo\nCinema\tYes", "cinema display"],
  ["Channels: (x) Display ( ) Radio", "display"],
  ["Market\tStatus\tChannel\nLeeds\tApproved\tDisplay\nYork\tCancelled\tRadio", "display"],
  ["We want display. The radio deals are done already.", "display"],
  ["We want display. In 2025 we relied on radio.", "display"],
  ["We want display.\n\nJoin our podcast and CTV evening.", "display"],
  ["We want display. You may wonder about cinema. The answer is no.", "display"],
  ["We want display.\n\nBo offered radio spots; Ana declined.", "display"],
  ["We want display.\n\nQ: Would you like any radio with that?\nA: Nope, thanks.", "display"],
  ["Wir planen Außenwerbung und Radio, aber kein Kino.", "ooh radio"],
  ["Buscamos vídeo online y redes sociales, sin radio.", "olv social"],
  ["Kanalen: radio, buitenreclame, geen bioscoop", "ooh radio"],
  ["We want flyposting and LED boards.", "dooh ooh"],
  ["We want pay-per-click and rewarded units.", "gaming search"],
  ["Queremos enlaces patrocinados y paneles digitales.", "dooh search"],
  ["Wir planen Zeitungsanzeigen und Suchmaschinenanzeigen.", "print search"],
  ["Advertiser: Harbour Radio Supplies\n\nHarbour Radio Supplies wants display ads.", "display"],
])("%j asks for %s", (text, channels) => {
  expect(readInBrief(text).channels.toSorted().join(" ")).toBe(channels);
});

test.each([
  ["Please drop radio and add podcasts.", "display podcast"],
  ["Swap the radio for CTV.", "ctv display"],
  ["Radio is out.", "display"],
  ["Make it display only.", "display"],
  ["Channels: cinema", "cinema"],
  ["Thanks for the call.", "display radio"],
])("after a list of radio and display, the reply %j leaves %s", (reply, channels) => {
  const thread = `${reply}\n\nOn 4 January 2027 at 09:00, Ana Roe wrote:\n> Channels: radio, display`;
  expect(readInBrief(thread).channels.toSorted().join(" ")).toBe(channels);
});

test.each([
  ["the paper and the buses", "print ooh"],
  ["streamers, screens", "influencer dooh"],
  ["pauta con redes", "social"],
])("%j may mean %s, which the rules pass over", (text, channels) => {
  expect(possibleChannels(text).map((each) => each.channels[0])).toEqual(channels.split(" "));
  expect(namedChannels(text)).toEqual([]);
});
