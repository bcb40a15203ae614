import { finds, passes } from "../../support/findings";

describe("control-name", () => {
  const imports = `import { Trash } from "lucide-react"; import { HugeiconsIcon } from "@hugeicons/react";
    import Logo from "./logo.svg"; import Add from "@mui/icons-material/Add"; import { FaCog } from "react-icons/fa";
    import { XMarkIcon } from "@heroicons/react/24/solid"; import { EditOutlined } from "@ant-design/icons";`;
  finds(
    "control-name",
    [
      ...[
        "<Trash />",
        "<HugeiconsIcon icon={X} />",
        "<Logo />",
        "<Add />",
        "<FaCog />",
        "<XMarkIcon />",
        "<EditOutlined />",
      ].map((icon) => `<button>${icon}</button>`),
      `<a href="/"><i className="fa fa-home" /></a>`,
      `<a href="/"><img src={logo} alt="" /></a>`,
      `<button><svg><path d="M0 0" /></svg></button>`,
      `<button><span className="material-icons">delete</span></button>`,
      `<button>&times;</button>`,
      `<button aria-label=""><span aria-hidden>Save</span></button>`,
      `<button>{props.on ? <Trash /> : <Add />}</button>`,
      `<input type="button" />`,
      `<span role="button" tabIndex={0}><Trash /></span>`,
    ],
    { imports },
  );
  finds("alt-text", [`<a href="/"><img src={logo} /></a>`]);
  passes(
    [
      `<button title="Delete"><Trash /></button>`,
      `<button><Trash aria-label="Delete" /></button>`,
      `<button><Add titleAccess="Add" /></button>`,
      `<button><svg><title>Close</title></svg></button>`,
      `<button><Trash /><span className="sr-only">Delete</span></button>`,
      `<button><Trash />{props.label}</button>`,
      `<button><Trash />{props.wide && "Delete"}</button>`,
      `<button {...props}><Trash /></button>`,
      `<button><Unseen /></button>`,
      `<button dangerouslySetInnerHTML={props.html} />`,
      `<button aria-hidden="true" tabIndex={-1}><Trash /></button>`,
      `<Hint label="Delete"><button><Trash /></button></Hint>`,
      `<Trans components={{ terms: <a href="/terms" /> }} />`,
      `<label>Mute <button><Trash /></button></label>`,
      `<input type="submit" />`,
      `<a href="/"><img src={logo} alt="Home" /></a>`,
    ],
    { imports },
  );
});

describe("field-label", () => {
  finds("field-label", [
    `<input placeholder="Search" />`,
    `<form><select><option>Small</option></select></form>`,
    `<Card><textarea id="note" /></Card>`,
    `<form><span>Email</span><input {...register("email")} /></form>`,
    `<form><label htmlFor="a">A</label><input id="a" /><input id="b" /></form>`,
  ]);
  finds("label-has-associated-control", [
    `<p><label>Email</label><input /></p>`,
    `<p><label>{t("email")}</label><input /></p>`,
    `<p><input type="checkbox" /><label>Agree</label></p>`,
  ]);
  passes([
    `<input aria-label="Search" />`,
    `<input type="hidden" />`,
    `<input type="file" style={{ display: "none" }} />`,
    `<input {...props} />`,
    `<input id={props.id} />`,
    `<FormField label="Email"><input /></FormField>`,
    `<Row control={<input />} />`,
    `<p><Caption htmlFor="a">A</Caption><input id="a" /></p>`,
    `function Form() { const field = <input />; return <label>Email {field}</label>; }`,
  ]);
});

describe("id-reference", () => {
  finds("id-reference", [
    `<p><label htmlFor="mail">Email</label><input id="email" /></p>`,
    `<section aria-labelledby="titel"><h2 id="title">News</h2></section>`,
    `<p id="a"><button aria-describedby="a b">Go</button></p>`,
    `<main><button aria-controls="menu">Menu</button></main>`,
  ]);
  passes([
    `<section aria-labelledby="title">{props.children}</section>`,
    `<section aria-labelledby="title"><Heading /></section>`,
    `<section aria-labelledby="title"><h2 id={props.id}>News</h2></section>`,
    `<p><label htmlFor="city">City</label><Picker name="city" /></p>`,
    `<label htmlFor="city">City</label>`,
    `<button aria-controls="menu">Menu</button>`,
    `const A = () => <h2 id="t">News</h2>; const B = () => <section aria-labelledby="t" />;`,
  ]);
});

describe("junk-alt", () => {
  finds("junk-alt", [
    `<img alt="image" />`,
    `<img alt="IMG_2041.JPG" />`,
    `<img alt="..." />`,
    `<img src={props.url} alt={props.url} />`,
  ]);
  passes([`<img alt="" />`, `<img alt="🎉" />`, `<img src={props.url} alt={props.name} />`, `<Chart alt="image" />`]);
});

describe("dialog-name", () => {
  finds("dialog-name", [`<dialog><h2>Share</h2></dialog>`, `<div role="alertdialog">{props.children}</div>`]);
  passes([`<dialog aria-label="Share" />`, `<div role="dialog" {...props} />`, `<Sheet role="dialog" />`]);
});
