// The clean pages that faults are planted in. Each is the reference solution of the tasks made from it.
import { field, icon, page, select } from "./frame";

export const SEEDS = page({
  title: "Borrow seeds this spring",
  site: "Millbrook Seed Library",
  links: { "/catalogue": "Catalogue", "/workshops": "Workshops", "/donate": "Donate seeds" },
  elsewhere: { "/newsletter": "Newsletter", "/calendar": "Sowing calendar" },
  main: `<p class="lead">Take up to five packets, grow them, and bring some seed back in autumn.</p>
    <section id="featured">
      <h2>On the shelf now</h2>
      <div class="row">
        <article>
          <img src="photos/striped-tomatoes-on-the-vine.jpg" width="240" height="160" alt="Striped tomatoes on the vine">
          <h3>Tigerella</h3>
          <p class="note">Sow indoors in March.</p>
        </article>
        <article>
          <img src="photos/purple-beans-in-a-basket.jpg" width="240" height="160" alt="Purple beans in a basket">
          <h3>Blauhilde</h3>
          <p class="note">Climbs to two metres.</p>
        </article>
        <article>
          <img src="photos/orange-marigolds-by-a-fence.jpg" width="240" height="160" alt="Orange marigolds by a fence">
          <h3>Calendula</h3>
          <p class="price">Two packets left</p>
        </article>
      </div>
    </section>
    <form id="request" action="/requests" method="post">
      <h2>Reserve packets</h2>
      ${field("member", "Full name", 'type="text" autocomplete="name"')}
      ${field("email", "Email address", 'type="email" autocomplete="email"')}
      ${field("packets", "Number of packets", 'type="number" min="1" max="5"')}
      <button class="action" type="submit">Reserve</button>
    </form>`,
});

export const TRAILS = page({
  title: "Walking the Harrow ridge",
  site: "Fell Walkers' Guild",
  links: { "/routes": "Routes", "/weather": "Weather", "/huts": "Huts" },
  elsewhere: { "/feed.xml": "News feed", "/contact": "Contact us", "/photos": "Photo gallery" },
  main: `<p class="lead">Fourteen kilometres, one long climb, and a view of three counties.</p>
    <section id="route">
      <h2>The route</h2>
      <img src="photos/cairn-above-a-misty-valley.jpg" width="480" height="200" alt="A cairn above a misty valley">
      <h3>To the summit</h3>
      <p>Follow the wall from the car park, and keep the stream on your left as far as the second gate.</p>
      <h3>The way down</h3>
      <p>The east path is steep, and slippery after rain.</p>
      <p><a class="control" href="/routes/harrow.gpx" aria-label="Download the route">${icon("M8 2h4v8h4l-6 7-6-7h4z")}</a></p>
    </section>
    <section id="kit">
      <h2>What to bring</h2>
      <ul><li>A map and a compass</li><li>Two litres of water</li><li>A torch, from October on</li></ul>
      <p class="note">There is no phone signal beyond the second gate.</p>
    </section>
    <section id="stay">
      <h2>Where to stay</h2>
      <p>The hut at the pass sleeps twelve. <span class="price">Members pay £9 a night.</span></p>
    </section>`,
});

export const CLINIC = page({
  title: "Book a visit for your pet",
  site: "Quayside Animal Clinic",
  links: { "/services": "Services", "/fees": "Fees", "/emergencies": "Emergencies" },
  elsewhere: { "/directions": "Directions", "/contact": "Contact us" },
  main: `<p class="lead">We see cats, dogs and rabbits from Monday to Saturday.</p>
    <div class="notice" role="dialog" aria-labelledby="cookie-title">
      <h2 id="cookie-title">Cookies on this site</h2>
      <p>We keep one cookie, to remember your booking.</p>
      <button class="control" type="button" name="close" aria-label="Close" onclick="this.parentElement.hidden = true">${icon("M3 5l2-2 12 12-2 2z")}</button>
    </div>
    <img src="photos/vet-examining-a-grey-rabbit.jpg" width="360" height="180" alt="A vet examining a grey rabbit">
    <form id="booking" action="/bookings" method="post">
      <h2>Your details</h2>
      ${field("owner", "Your name", 'type="text" autocomplete="name"')}
      ${field("phone", "Phone number", 'type="tel" autocomplete="tel"')}
      ${select("species", "Kind of animal", ["Cat", "Dog", "Rabbit"])}
      ${field("day", "Preferred day", 'type="text"')}
      <button class="control" type="button" name="calendar" aria-label="Open the calendar">${icon("M3 4h14v13H3z")}</button>
      <p class="price">A first visit costs £28.</p>
      <button class="action" type="submit">Book the visit</button>
    </form>
    <div class="notice" id="offer">
      <p>Vaccinations are half price in May. <a href="/offers">See the spring offer</a></p>
    </div>`,
});

export const FERRY = page({
  title: "Island crossings",
  site: "Sound Ferry Co-operative",
  links: { "/timetable": "Timetable", "/freight": "Freight", "/status": "Sailing status" },
  elsewhere: { "/alerts": "Weather alerts", "/contact": "Contact us" },
  styles: `th, td { padding: 6px 16px; text-align: left; }
    .switch { display: block; width: 48px; height: 28px; border: 2px solid #1b1b1b; border-radius: 16px; }
    .remarks { width: 320px; min-height: 48px; border: 1px solid #767676; }`,
  main: `<p class="lead">Three sailings a day, weather permitting.</p>
    <section id="sailings">
      <h2>Today's sailings</h2>
      <img src="maps/route-from-harbour-to-north-pier.png" width="360" height="140" alt="The route from the harbour to the north pier">
      <table>
        <caption>Departures from the harbour</caption>
        <tr><th>Leaves</th><th>Arrives</th><th>Vessel</th><th>Fare</th></tr>
        <tr><td>07:15</td><td>08:05</td><td>Guillemot</td><td>£12.00</td></tr>
        <tr><td>12:30</td><td>13:20</td><td>Razorbill</td><td>£12.00</td></tr>
        <tr><td>17:45</td><td>18:35</td><td>Guillemot</td><td>£14.50</td></tr>
      </table>
      <p class="note">Check in twenty minutes before you sail.</p>
    </section>
    <form id="tickets" action="/tickets" method="post">
      <h2>Buy a ticket</h2>
      ${field("passenger", "Passenger's name", 'type="text" autocomplete="name"')}
      ${field("postcode", "Postcode", 'type="text" autocomplete="postal-code"')}
      ${select("vehicle", "Vehicle", ["None", "Bicycle", "Car"])}
      <div class="field">
        <span class="label" id="return-label">Return journey</span>
        <div class="switch" role="switch" aria-checked="false" tabindex="0" aria-labelledby="return-label" onclick="this.ariaChecked = this.ariaChecked !== 'true'" onkeydown="if (event.key === ' ') { event.preventDefault(); this.click(); }"></div>
      </div>
      <div class="field">
        <span class="label" id="remarks-label">Help that you need on board</span>
        <div class="remarks" role="textbox" contenteditable="true" aria-labelledby="remarks-label"></div>
      </div>
      <button class="control" type="reset" aria-label="Reset the form">${icon("M10 3a7 7 0 1 0 7 7h-7z")}</button>
      <button class="action" type="submit">Pay now</button>
    </form>
    <section id="access">
      <h2>Getting on board</h2>
      <p>Both vessels have a ramp and a lift. <span class="price">A companion travels free.</span></p>
    </section>`,
});
