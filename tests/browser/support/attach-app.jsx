// The plain way to lay minimaps over a base map in React: render them, and attach each in an effect.

import { StrictMode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

function Layer({ name, attach, hear }) {
  const ref = useRef(null);
  useEffect(() => attach(ref.current), [attach]);
  return (
    <hud-minimap id={name} ref={ref}>
      <button type="button" onClick={() => hear(name)}>
        {name}
      </button>
    </hud-minimap>
  );
}

/** Gives a function that shows the layers with these names, in this order. */
export function mount(container, props) {
  const root = createRoot(container);
  return (names) =>
    flushSync(() =>
      root.render(
        <StrictMode>
          {names.map((name) => (
            <Layer key={name} name={name} {...props} />
          ))}
          <p>Fleet</p>
        </StrictMode>,
      ),
    );
}
