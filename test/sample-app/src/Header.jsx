import { Search } from "lucide-react";

export function Header({ onSearch }) {
  return (
    <header>
      <a href="/">
        <img src="/sprout.svg" /> Seed Library
      </a>
      <nav aria-lable="Sections">
        <a href="/vegetables">Vegetables</a>
        <a href="/herbs">Herbs</a>
      </nav>
      <button type="button" onClick={onSearch}>
        <Search />
      </button>
    </header>
  );
}
