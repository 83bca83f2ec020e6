// The form for a new table, built from the game's own list of options.

/** @import { Option } from "../lib/types.js" */
/** @import { Choices } from "./choices.js" */
import { button, el } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { dialog, refill } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/storage.js";
import { goToTable, openTable } from "../transport/seating.js";
import { levels } from "./choices.js";
import { duration } from "./duration.js";
import { field, keepingFocus, select, toggle } from "./fields.js";
import { ensureName, nameField, saveName } from "./name.js";
import { optionFields } from "./option-fields.js";

const CLOCK_SECONDS = [20, 30, 60, 120];
const LISTED_CLOCK = 30;
const OWN_RULES = "own rules";

const chosenClock = () => settings.clock || (settings.listed ? LISTED_CLOCK : 0);

/** @param {Choices} choices  @param {boolean} withFriends */
export function startTable({ game, options, opponents: bot }, withFriends) {
  // The page sets its own pace, so the server's bots need not wait.
  const wanted = {
    game: game.name,
    options,
    others: withFriends ? "human" : bot,
    partner: withFriends ? null : "expert",
    stand_in: game.guests.includes(bot) ? "club" : bot,
    coaching: withFriends && settings.coaching && !settings.listed,
    listed: withFriends && settings.listed,
    clock: (withFriends && chosenClock()) || null,
    pace: 0,
    wait: true,
  };
  return goToTable(async () => {
    await saveName();
    return !withFriends || (await ensureName()) ? openTable("/api/tables", wanted) : null;
  });
}

/** Open the form. What it holds is remembered when a game starts or it is closed. @param {Choices} choices */
export async function showSetup(choices) {
  const { game } = choices;
  const rules = rulesForm(choices);
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {boolean} withFriends */
  const start = (withFriends) => () => {
    problem.textContent = "";
    if (choices.faulty) return rules.showFault();
    choices.save();
    startTable(choices, withFriends).catch((error) => {
      problem.textContent = error.message;
      problem.scrollIntoView();
    });
  };
  const level = select(levels(game), choices.opponents, (bot) => (choices.opponents = bot), "opponents");
  const closed = dialog(game.title, () => ({
    body: [problem, field(t("Opponents"), level), ...rules.parts, ...friendsFields()],
    buttons: [
      button(t("Invite friends"), start(true)),
      button(t("Play the computer"), start(false), { class: "primary" }),
    ],
  }));
  if (choices.faulty) rules.showFault();
  await closed;
  choices.save();
}

/** The number of players, the preset, the common options, and the rest folded away. @param {Choices} choices */
function rulesForm(choices) {
  const { options } = choices.game;
  const [seating, preset, common, rare] = [el("div"), el("div", { class: "preset" }), el("div"), el("div")];
  const folded = options.filter((option) => !option.common);
  const isOwn = choices.beyond(choices.preset ?? choices.base).some((option) => !option.common);
  const fold = el("details", { class: "more", open: isOwn }, el("summary", {}, t("More rules")), rare);

  const fillPreset = () => preset.replaceChildren(presetField(choices, fill));
  /** @param {HTMLElement} part  @param {Option[]} some */
  const fillPart = (part, some) => {
    const fields = some.flatMap((option) =>
      optionFields(option, choices.options, fill, () => {
        choices.edited ||= option.name !== "players";
        fillPreset();
      }),
    );
    part.replaceChildren(...fields);
  };
  const sizes = options.filter((option) => option.name === "players");
  const usual = options.filter((option) => option.common && !sizes.includes(option));
  const fill = () =>
    keepingFocus(() => {
      fillPreset();
      fillPart(seating, sizes);
      fillPart(common, usual);
      fillPart(rare, folded);
    });
  const showFault = () => {
    fill();
    if (!choices.faulty?.common) fold.open = true;
    const box = /** @type {HTMLElement | null} */ (document.querySelector("dialog .option [aria-invalid=true]"));
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: "center" });
  };
  fill();
  const parts = [sizes.length > 0 && seating, choices.presets.length > 1 && preset, common, folded.length > 0 && fold];
  return { parts, showFault };
}

/** @param {Choices} choices  @param {() => void} redraw */
function presetField(choices, redraw) {
  const { preset, presets } = choices;
  /** @param {string} name */
  const pick = (name) => {
    const picked = presets.find(({ value }) => value === name);
    if (picked) choices.usePreset(picked);
    redraw();
  };
  const changes = choices.beyond(preset ?? presets[0]).map((option) => option.label);
  const changed = changes.length > 0 && t("You changed: {rules}.", { rules: listOf(changes) });
  const menu = preset ? presets : [{ value: OWN_RULES, label: choices.title }, ...presets];
  const about = [preset?.meaning, changed].filter(Boolean).join(" ");
  return field(t("House rules"), select(menu, preset?.value ?? OWN_RULES, pick, "preset"), about);
}

function friendsFields() {
  const terms = el("div", { class: "terms" }, termsFields());
  /** @param {boolean} listed */
  const list = (listed) => {
    changeSettings({ listed });
    refill(terms, termsFields());
  };
  return [
    el("h3", { class: "form-heading" }, t("With friends")),
    nameField(),
    field(
      t("List in the lobby"),
      toggle(settings.listed, list, "listed"),
      t("Anybody may take a free seat. The table then has a clock, and no hints or undo."),
    ),
    terms,
  ];
}

function termsFields() {
  const clocks = [
    ...(settings.listed ? [] : [{ value: 0, label: t("No clock") }]),
    ...CLOCK_SECONDS.map((value) => ({ value, label: duration(value) })),
  ];
  return [
    !settings.listed &&
      field(
        t("Hints and undo"),
        toggle(settings.coaching, (coaching) => changeSettings({ coaching }), "coaching"),
        t("For everybody at the table, so the game is not rated. Against the computer you always have them."),
      ),
    field(
      t("Clock"),
      select(clocks, chosenClock(), (clock) => changeSettings({ clock }), "clock"),
      t("The time for each move. When it runs out, a bot makes that move."),
    ),
  ];
}
