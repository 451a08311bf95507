// The stand-in's map. A click selects an own ship, a right click sets its waypoint, and a digit its warp.

export function createMap(client, callPlugins, showMap) {
  const canvas = document.querySelector("canvas");
  const ctx = canvas.getContext("2d");
  let centre = { x: 2000, y: 2000 };
  const selected = () => client.shipScreen?.ship;

  const map = {
    ctx,
    zoom: 1.5,
    screenX: (x) => canvas.width / 2 + (x - centre.x) * map.zoom,
    screenY: (y) => canvas.height / 2 - (y - centre.y) * map.zoom,
    load() {
      client.shipScreen = undefined;
      callPlugins("loadmap");
    },
    selectShip(id) {
      const ship = client.ships.find((each) => each.id === id);
      client.shipScreen = { ship };
      centre = { x: ship.x, y: ship.y };
      showMap();
      callPlugins("loadship");
    },
    draw,
  };

  function disc({ x, y }, radius, colour) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(map.screenX(x), map.screenY(y), radius, 0, 2 * Math.PI);
    ctx.fill();
  }

  function draw() {
    if (canvas.offsetParent === null) return;
    Object.assign(canvas, { width: innerWidth, height: innerHeight - 40 });
    const colour = ({ ownerid }) =>
      ownerid === client.player.id ? "#44cc88" : ownerid ? "#dd5555" : "#999999";
    client.minefields?.forEach((field) => disc(field, field.radius * map.zoom, `${colour(field)}22`));
    client.ionstorms?.forEach((storm) => disc(storm, storm.radius * map.zoom, "#cccc4418"));
    for (const planet of client.planets) {
      disc(planet, 4, colour(planet));
      ctx.fillText(planet.name, map.screenX(planet.x) + 8, map.screenY(planet.y) + 12);
    }
    client.ships.forEach((ship) => disc(ship, 2, ship.ownerid === client.player.id ? "#ffffff" : "#ff8888"));
    const ship = selected();
    document.getElementById("ship").textContent = ship
      ? `${ship.id} ${ship.name}\n${ship.neutronium} kt, warp ${ship.warp} to (${ship.targetx},${ship.targety})\n` +
        "A right click sets the waypoint, and a digit the warp."
      : "Click a ship.";
    callPlugins("draw");
  }

  const pointAt = (event) => ({
    x: Math.round(centre.x + (event.offsetX - canvas.width / 2) / map.zoom),
    y: Math.round(centre.y - (event.offsetY - canvas.height / 2) / map.zoom),
  });
  const near = (things, { x, y }) =>
    things.filter((thing) => thing.id > 0 && Math.hypot(thing.x - x, thing.y - y) * map.zoom < 10);

  function order(values) {
    if (selected()) Object.assign(selected(), values, { changed: 1 });
    draw();
  }

  canvas.onclick = (event) => {
    const ships = near(client.myships, pointAt(event));
    if (ships.length > 0) {
      map.selectShip(ships[(ships.indexOf(selected()) + 1) % ships.length].id);
    } else {
      centre = pointAt(event);
      draw();
    }
  };
  canvas.oncontextmenu = (event) => {
    event.preventDefault();
    const { x, y } = near(client.planets, pointAt(event))[0] ?? pointAt(event);
    order({ targetx: x, targety: y, waypoints: [] });
  };
  canvas.onwheel = (event) => {
    map.zoom *= event.deltaY < 0 ? 1.25 : 0.8;
    draw();
  };
  addEventListener("keydown", (event) => /^\d$/.test(event.key) && order({ warp: Number(event.key) }));
  return map;
}
