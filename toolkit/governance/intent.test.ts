import { expect, test } from "vitest";
import { triggerFit } from "./triggers.ts";

const trigger = { positive: ["team backup"], negative: [], openers: ["run", "upload"] };

test.each([
  "Run the team backup.",
  "Could you please kick off the team backup?",
  "The team backup is due.",
  "When the build is done, start the team backup.",
  "Check the disk, and then run the team backup.",
  "Check the disk and run the team backup.",
  "Run the team backup, but don't delete the last one.",
  "Run the team backup, and don't forget to upload it.",
  "Upload the team backup without mailing anyone.",
  "What a week! Run the team backup.",
  "Mail the team backup.",
  "Do the team backup.",
  "logs/list.txt needs a team backup.",
  "团队 team backup",
])("%j triggers", (request) => expect(triggerFit(trigger, request)).toBe(1));

test.each([
  "Who ran the team backup?",
  "when did the team backup last run",
  "How do I stop and run the team backup?",
  "Do we have a team backup?",
  "Encrypt the team backup.",
  "Any idea who has the team backup?",
  "Download the team backup.",
  "Don't run the team backup.",
  "Run the team backup, but don't upload it.",
  "Run the team backup without sending it anywhere.",
  "Upload the team backup without running it again.",
  "Can you delete the team backup?",
  "I'd like you to explain the team backup.",
  "The team backup is broken, so restore Monday's.",
  "Check the team backup for gaps, and keep it here.",
])("%j triggers only a skill that lists no openers", (request) => {
  expect([trigger, { ...trigger, openers: undefined }].map((each) => triggerFit(each, request))).toEqual([0, 1]);
});

test("a job that is itself a question or a removal triggers on its synonyms, and on no other purpose", () => {
  const fits = (opener, request) => triggerFit({ ...trigger, openers: [opener] }, request);
  expect([fits("remove", "Purge the team backup"), fits("remove", "List the team backups")]).toEqual([1, 0]);
  expect([fits("is", "How is the team backup?"), fits("is", "Cancel the team backup")]).toEqual([1, 0]);
  expect([fits("who", "Whose is the team backup?"), fits("is", "Who made the team backup?")]).toEqual([1, 0]);
});
