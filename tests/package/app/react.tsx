import "hudlet";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { MARKERS, STATES } from "./state.js";

function App() {
  const [{ progress, sweep, startAngle, amount }, setState] = useState(STATES[0]);
  const [error, setError] = useState("");
  return (
    <>
      <hud-stage className="trio" onhud-error={(event) => setError(event.detail.message)}>
        <hud-ring value={progress} sweep={sweep} start-angle={startAngle} style={{ "--hud-duration": "0.1s" }} />
        <div>
          <hud-counter value={amount} style={{ fontSize: 40 }} />
        </div>
        <hud-minimap bounds="0 0 100 100" ref={(map) => map?.setMarkers(MARKERS)} />
      </hud-stage>
      <button type="button" onClick={() => setState(STATES[1])}>
        Next
      </button>
      <output>{error}</output>
    </>
  );
}

// @ts-expect-error: there is no such cap.
export const wrong = <hud-ring cap="square" />;

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
