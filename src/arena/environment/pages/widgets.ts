// Pages whose faults only a keyboard shows. Each takes the attributes that its solution adds.
import { page } from "./frame";

const SHOP = {
  site: "Corner Bakery Collective",
  links: { "/bread": "Bread", "/orders": "Your orders" },
  elsewhere: { "/contact": "Contact us" },
};

const clickOnKeys = `tabindex="0" onkeydown="if (event.key === 'Enter' || event.key === ' ') { event.preventDefault(); this.click(); }"`;

export function modalPage(isSolved: boolean): string {
  const solved = (attributes: string): string => (isSolved ? ` ${attributes}` : "");
  const dialog = `role="dialog" aria-modal="true" aria-labelledby="modal-title" tabindex="-1" onkeydown="if (event.key === 'Escape') closeModal();"`;
  return page({
    ...SHOP,
    title: "Your weekly order",
    styles: `.modal { position: fixed; top: 120px; left: 120px; padding: 24px; border: 2px solid #1b1b1b; background: #ffffff; }
    .close { float: right; padding: 8px; cursor: pointer; }`,
    main: `<p>Two rye loaves and six rolls, every Friday.</p>
    <button class="action" id="open-modal" type="button" onclick="openModal()">Collection times</button>`,
    after: `<div class="modal" id="modal" hidden${solved(dialog)}>
    <span class="close" id="close-modal" onclick="closeModal()"${solved(`role="button" ${clickOnKeys}`)}>Close</span>
    <h2 id="modal-title">When to collect</h2>
    <p>Orders are ready from seven, and are kept until noon.</p>
  </div>
  <script>
    function showModal(isShown) {
      document.getElementById("modal").hidden = !isShown;
      document.querySelectorAll(".skip, header, main, footer").forEach((part) => (part.inert = isShown));
      document.getElementById(isShown ? "modal" : "open-modal").focus();
    }
    function openModal() { showModal(true); }
    function closeModal() { showModal(false); }
  </script>`,
  });
}

export function dropdownPage(isSolved: boolean): string {
  const solved = isSolved ? ` role="button" ${clickOnKeys}` : "";
  const option = (id: string, words: string): string =>
    `<div class="option" id="${id}" onclick="choose(this)"${solved}>${words}</div>`;
  return page({
    ...SHOP,
    title: "Choose your loaf",
    styles: `.toggle, .option { width: 200px; padding: 8px; border: 1px solid #767676; cursor: pointer; }`,
    main: `<div class="toggle" id="toggle" onclick="toggleMenu()"${solved}>Pick a loaf</div>
    <div class="menu" id="menu" hidden>
      ${option("rye", "Dark rye")}
      ${option("spelt", "Seeded spelt")}
    </div>
    <p>In your basket: <output id="chosen">nothing yet</output></p>`,
    after: `<script>
    function toggleMenu() {
      const menu = document.getElementById("menu");
      menu.hidden = !menu.hidden;
      document.getElementById("toggle").ariaExpanded = String(!menu.hidden);
    }
    function choose(option) {
      document.getElementById("chosen").textContent = option.textContent;
      toggleMenu();
      document.getElementById("toggle").focus();
    }
  </script>`,
  });
}
