// Apps on the real layout libraries, as their own manuals write them. Each has red pies on blue tracks.

import { useVirtualizer } from "@tanstack/react-virtual";
import { AllCommunityModule, ModuleRegistry } from "ag-grid-community";
import { AgGridReact } from "ag-grid-react";
import { useRef } from "react";
import { createRoot } from "react-dom/client";
import GridLayout from "react-grid-layout";

ModuleRegistry.registerModules([AllCommunityModule]);

const valueAt = (row, column) => (((row * 3 + column) % 7) + 1) / 8;

function VirtualList() {
  const scroller = useRef(null);
  const list = useVirtualizer({ count: 5000, getScrollElement: () => scroller.current, estimateSize: () => 40 });
  return (
    <div ref={scroller} className="scroller" style={{ height: 300, overflow: "auto", contain: "strict" }}>
      <div style={{ height: list.getTotalSize(), position: "relative" }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            className="row"
            style={{ transform: `translateY(${start}px)`, background: index % 2 ? "#eee" : "#fff" }}
          >
            {[0, 1, 2, 3].map((column) => (
              <hud-ring key={column} value={valueAt(index, column)} />
            ))}
            <hud-ring class="thin" value={0.5}>
              {index % 10}
            </hud-ring>
            <hud-counter value={index} />
          </div>
        ))}
      </div>
    </div>
  );
}

const CARDS = [0, 1, 2, 3, 4, 5].map((index) => ({ i: `card${index}`, x: index % 3, y: (index / 3) | 0, w: 1, h: 1 }));

function Dashboard() {
  return (
    <GridLayout layout={CARDS} width={400} gridConfig={{ cols: 3, rowHeight: 100 }}>
      {CARDS.map(({ i }, index) => (
        <div key={i} className={`card ${i}`}>
          {[0, 1, 2, 3, 4].map((column) => (
            <hud-ring key={column} value={valueAt(index, column)} />
          ))}
        </div>
      ))}
    </GridLayout>
  );
}

const ROWS = Array.from({ length: 2000 }, (_, id) => ({ id, a: valueAt(id, 0), b: valueAt(id, 1), c: valueAt(id, 2) }));
const Cell = ({ value }) => <hud-ring value={value} />;
const COLUMNS = [
  { field: "id", width: 80, pinned: "left" },
  ...["a", "b", "c"].map((field) => ({ field, width: 130, cellRenderer: Cell })),
];

function Table() {
  return (
    <div style={{ height: 300 }}>
      <AgGridReact rowData={ROWS} columnDefs={COLUMNS} onGridReady={({ api }) => (window.grid = api)} />
    </div>
  );
}

export function start(name) {
  const App = { VirtualList, Dashboard, Table }[name];
  createRoot(document.querySelector("#app")).render(<App />);
}
