import { useState } from "react";

export function RequestForm({ onRequest }: { onRequest: (email: string) => void }) {
  const [email, setEmail] = useState("");

  return (
    <form action={() => onRequest(email)}>
      <p>
        <label>Email</label>
        <input type="email" value={email} onChange={(event) => setEmail(event.target.value)} />
      </p>
      <p>
        <label>Packets</label>
        <input id="packets" name="packets" type="number" />
      </p>
      <button type="submit">Request seeds</button>
    </form>
  );
}
