import { counterCss, repeated } from "../dom.js";

export default async function (work) {
  const html = (index) =>
    `<div><hud-counter label="Total ${index}" value="100000" motion-blur="accurate"></hud-counter></div>`;
  const counters = repeated(work.count, html, counterCss(work, "div"), "hud-stage").map((cell) => cell.firstChild);
  await counters[0].settled;
  return (time) => work.updateAt(time, (index, amount) => counters[index].setAmount(amount));
}
