import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOf, MOST_CHARACTERS, plain } from "./lines.ts";
import { readWebhook } from "./webhook.ts";

const HOOK = `webhooks/100000000000000001/${"t".repeat(68)}`;
const PROPER = `https://discord.com/api/v10/${HOOK}?wait=true`;

test.each([
  [`https://discord.com/api/${HOOK}`, PROPER],
  [` <https://PTB.discord.com/api/v9/${HOOK}/>\n`, PROPER],
  [`https://discordapp.com/api/${HOOK}?wait=false#top`, PROPER],
  [`https://discord.com/api/${HOOK}?thread_id=200000000000000002`, `${PROPER}&thread_id=200000000000000002`],
])("%j is read as Discord's own address", (pasted, address) => {
  expect(readWebhook(pasted).value).toBe(address);
});

test.each([
  "",
  `http://discord.com/api/${HOOK}`,
  `https://discord.com:8443/api/${HOOK}`,
  `https://discord.com.elsewhere.test/api/${HOOK}`,
  `https://discord.com@elsewhere.test/api/${HOOK}`,
  `https://elsewhere.test/https://discord.com/api/${HOOK}`,
  `https://discord.com/api/${HOOK}/../../../users/@me`,
  `https://discord.com/api/${HOOK}?thread_id=1%26x`,
  "https://discord.com/channels/100000000000000001/200000000000000002",
])("%j is refused", (pasted) => {
  expect(readWebhook(pasted).problems[0].code).toBe("not-a-webhook");
});

test.each([
  ["Źrebię Ирина 虎", "Źrebię Ирина 虎"],
  ["=1+1", "=1+1"],
  ["@everyone <@1>", String.raw`\@everyone \<\@1\>`],
  ["**a** _b_ ||c|| ~~d~~ `e` \\", String.raw`\*\*a\*\* \_b\_ \|\|c\|\| \~\~d\~\~ \`e\` \\`],
  ["[x](https://a.test) discord.gg/x :smile:", String.raw`\[x\](https\://a\.test) discord\.gg/x \:smile:`],
  ["a\n# b\r\n> c\u202e", String.raw`a \# b \> c`],
])("the name %j stays text", (name, text) => {
  expect(plain(name, 60)).toBe(text);
});

test("any entry makes one well-formed line, with room to spare in a message", () => {
  const text = fc.string({ unit: fc.constantFrom("*", "\\", "🎲", "\ud83c", "\n"), minLength: 500, maxLength: 900 });
  fc.assert(
    fc.property(text, text, (name, text) => {
      const thrown = [{ label: "", sides: 6, faces: Array(500).fill(6), typed: true }];
      const line = lineOf({ by: { name }, text, thrown, amends: "earlier" });
      expect(line).not.toMatch(/[\n\p{Cs}]/u);
      expect(line.length).toBeLessThan(MOST_CHARACTERS - 100);
    }),
  );
});
