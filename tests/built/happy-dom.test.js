import { after } from "node:test";
import { Window } from "happy-dom";
import { installDom, testWidgets } from "./support/test-dom.js";

const window = new Window();
installDom(window);
after(() => window.happyDOM.close());
testWidgets(await import("../../pkg/hudlet.js"));
