import { attach } from "hudlet/leaflet";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { map, STEPS } from "./base-map.js";

function Layer({ name }) {
  const ref = useRef(null);
  useEffect(() => attach(ref.current, map), []);
  return <hud-minimap ref={ref} label={name} />;
}

function App() {
  const [step, setStep] = useState(0);
  return (
    <>
      {STEPS[step].map((name) => (
        <Layer key={name} name={name} />
      ))}
      <button type="button" onClick={() => setStep(step + 1)}>
        Next
      </button>
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
