import type { Arena } from "../../arena/arena.js";
import type { Player } from "../../arena/player.js";
import { isErased } from "../../arena/privacy/erased.js";
import type { Fixture } from "../../arena/tournaments/fixture.js";
import type { Herald, News } from "../../arena/tournaments/news.js";
import type { Head, Tournament } from "../../arena/tournaments/records.js";
import { joined, lines } from "../../core/text.js";
import { Screen } from "../screen.js";
import type { Services } from "../services.js";
import { pressId, type Row, type View } from "../view.js";
import { say } from "./messages.js";
import { pairingsView } from "./pairings.js";
import { standingsView } from "./standings.js";
import { mention } from "./wording.js";

function hereRow({ id }: Head, { game }: Fixture): Row {
  return [
    { id: pressId("tournament-here", id, game.matchId), label: say("hereButton"), tone: "success" },
  ];
}

function memberIds(players: readonly Player[]): string[] {
  return players.filter(({ kind }) => kind === "member").map(({ id }) => id);
}

function callView(arena: Arena, head: Head, fixture: Fixture, deadline: number): View {
  const { board, players } = fixture;
  const [first, second] = players.map(mention);
  const pings = memberIds(players);
  const oneMustWait = pings.length === 2 && !arena.games.get(head.game).game.beats;
  return {
    text: lines(
      say("call", { name: head.name, round: board.round, board: board.number, first, second }),
      say("deadline", { time: { time: deadline } }),
      oneMustWait && say("pressIfWaiting"),
    ),
    pings,
    rows: oneMustWait ? [hereRow(head, fixture)] : [],
  };
}

function newsView(arena: Arena, tournament: Tournament, news: News): View {
  const { head } = tournament;
  const { name } = head;
  switch (news.kind) {
    case "round":
      return pairingsView(tournament);
    case "finished":
      return standingsView(arena, tournament);
    case "call":
      return callView(arena, head, news.fixture, news.deadline);
    case "claim": {
      const text = say("claim", {
        name,
        player: mention(news.player),
        time: { time: news.deadline },
      });
      return { text, pings: [news.player.id], rows: [hereRow(head, news.fixture)] };
    }
    case "noShow": {
      const text = say("noShow", { name, player: mention(news.player) });
      return {
        text: joined([text, head.format !== "knockout" && say("comeBack")], " "),
        pings: [news.player.id],
      };
    }
    case "stuck": {
      const { round, number: board } = news.fixture.board;
      const organiser = mention({ kind: "member", ...head.organiser });
      return {
        text: lines(say("stuck", { name, organiser, round, board }), news.cause),
        pings: isErased(head.organiser) ? [] : [head.organiser.id],
      };
    }
  }
}

/** Posts each piece of news in its tournament's channel, trying again if the chat fails. */
export function channelHerald({ arena, chats }: Services): Herald {
  return (tournament, news, told) => {
    const { guildId, channelId } = tournament.head;
    const screen = new Screen({
      chats,
      background: arena.background,
      place: { guildId, channelId },
      rested: told,
    });
    screen.show(() => newsView(arena, tournament, news));
  };
}
