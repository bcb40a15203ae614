import { Trash2 } from "lucide-react";
import { useState } from "react";

export function SeedCard({ seed, onRemove }) {
  const [open, setOpen] = useState(false);

  return (
    <article className="seed">
      <img src={seed.photo} />
      <h2>{seed.name}</h2>
      <div className="seed-more" onClick={() => setOpen(!open)}>
        Sowing advice
      </div>
      {open && <p>{seed.advice}</p>}
      <button type="button" onClick={() => onRemove(seed.id)}>
        <Trash2 />
      </button>
    </article>
  );
}
