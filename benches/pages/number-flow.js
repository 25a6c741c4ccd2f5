import "number-flow";
import "number-flow/group";
import { counterCss, repeated } from "../dom.js";

export default function (work) {
  const html = () => "<div><number-flow></number-flow></div>";
  const flows = repeated(work.count, html, counterCss(work, "div"), "number-flow-group").map((cell) => cell.firstChild);
  for (const flow of flows) flow.update(100_000);
  return (time) => work.updateAt(time, (index, amount) => flows[index].update(amount));
}
