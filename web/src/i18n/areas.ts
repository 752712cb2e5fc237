// Written by `npm run message-types` from locales/en. Do not edit.

export interface Areas {
  account: {
    messages: typeof import("../locales/en/account.json");
    arguments: {
      signedInAs: "name";
      passwordHint: "least";
      guestWaits: "name";
      offerTitle: "guest";
      offer: "account";
      renameHint: "name";
      renamed: "name";
      codeFile: "code" | "name" | "site";
    };
  };
  analysis: {
    messages: typeof import("../locales/en/analysis.json");
    arguments: {
      ranges: "confidence";
      range: "high" | "low";
      roughly: "count" | "unit";
      estimate: "seconds";
      summary: "amount" | "count" | "turns" | "unit";
      bar: "chance" | "turns";
      wideBar: "chance" | "first" | "last";
      chartLabel: "last";
      beyondChart: "chance";
      seat: "place";
      hot: "visits";
    };
  };
  boards: {
    messages: typeof import("../locales/en/boards.json");
    arguments: Record<never, never>;
  };
  chat: {
    messages: typeof import("../locales/en/chat.json");
    arguments: {
      charactersLeft: "count";
      tooLong: "excess" | "most";
    };
  };
  common: {
    messages: typeof import("../locales/en/common.json");
    arguments: {
      suggestedName: "animal" | "mood";
    };
  };
  controls: {
    messages: typeof import("../locales/en/controls.json");
    arguments: Record<never, never>;
  };
  fairness: {
    messages: typeof import("../locales/en/fairness.json");
    arguments: {
      checked: "throws";
      checkedSince: "throws" | "turn";
      consistentDetail: "throws";
      "problem.throw": "turn";
      "problem.seen_turn": "turn";
      "problem.own_choice": "turn";
      "problem.spent": "turn";
      "problem.gained": "turn";
      "problem.hand": "turn";
    };
  };
  files: {
    messages: typeof import("../locales/en/files.json");
    arguments: {
      tooLarge: "kilobytes";
      cells: "count";
      ladders: "count";
      snakes: "count";
      portals: "count";
    };
  };
  game: {
    messages: typeof import("../locales/en/game.json");
    arguments: {
      boardSummary: "ladders" | "size" | "snakes";
      dice: "count" | "faces";
      botOfLevel: "level";
      misses: "count";
      heldFor: "time";
      turnOf: "name";
      choiceOf: "name";
      goesFirst: "name";
      rollFor: "name";
      secondsLeft: "seconds";
      handToBot: "name";
      resignSeat: "name";
      winners: "count" | "names";
      rank: "rank";
    };
  };
  home: {
    messages: typeof import("../locales/en/home.json");
    arguments: {
      playerNumber: "number";
      removePlayer: "number";
      throws: "count";
    };
  };
  items: {
    messages: typeof import("../locales/en/items.json");
    arguments: {
      "line.flip": "faces";
      hand: "count" | "items";
      flipMakes: "steps";
    };
  };
  lists: {
    messages: typeof import("../locales/en/lists.json");
    arguments: {
      "watch.all": "total";
      "watch.some": "shown" | "total";
      "watch.progress": "count";
    };
  };
  mistakes: {
    messages: typeof import("../locales/en/mistakes.json");
    arguments: {
      jump: "from" | "kind" | "to";
      offTheBoard: "jump" | "size";
      goesNowhere: "from" | "kind";
      "wrongWay.brief": "kind";
      wrongWay: "jump" | "kind";
      startsOnFinish: "jump";
      sharedStart: "cell" | "jumps";
      loop: "jumps";
      effectUnderJump: "cell" | "jump";
      effectOnFinish: "cell";
      cellOffTheBoard: "cell" | "size";
    };
  };
  moves: {
    messages: typeof import("../locales/en/moves.json");
    arguments: {
      rolled: "by" | "name" | "thrown";
      rolledAndMoved: "by" | "cell" | "name" | "thrown";
      choosing: "name" | "thrown";
      noChoice: "name" | "thrown";
      "spent.nudge_up": "steps";
      "spent.nudge_down": "steps";
      "spent.flip": "steps";
      "spent.double": "steps";
      moved: "cell";
      bounced: "cell";
      overshoot: "cell";
      cancelled: "cell";
      stayed: "cell";
      ladder: "cell";
      snake: "cell";
      portal: "cell";
      label: "label";
      bumped: "names";
      turnOf: "name";
      missed: "count";
      seated: "name";
      started: "name";
      here: "name";
      away: "name";
      standIn: "name";
      "departed.resigned": "name";
      "departed.missed_turns": "name";
      "departed.absent": "name";
      "departed.removed": "name";
    };
  };
  options: {
    messages: typeof import("../locales/en/options.json");
    arguments: {
      overshoot: "cell";
      stay: "cell";
      move: "cell" | "steps";
      ladder: "cell";
      snake: "cell";
      portal: "cell";
    };
  };
  people: {
    messages: typeof import("../locales/en/people.json");
    arguments: {
      actionOn: "action" | "name";
      requestSent: "name";
      nowFriends: "name";
      watchOf: "name";
      inviteOf: "name";
      invited: "name";
      chatWith: "name";
      unreadChatWith: "name";
      options: "name";
    };
  };
  profile: {
    messages: typeof import("../locales/en/profile.json");
    arguments: {
      memberSince: "date";
      guestSince: "date";
      ratedOver: "games" | "provisional";
      chart: "best" | "first" | "games" | "last";
      chartSince: "day";
      place: "rank";
    };
  };
  queue: {
    messages: typeof import("../locales/en/queue.json");
    arguments: {
      wish: "mode" | "seats";
      party: "names";
      awaited: "count" | "names";
      left: "count" | "names";
      waiting: "count";
      startsWithin: "seconds";
    };
  };
  refusals: {
    messages: typeof import("../locales/en/refusals.json");
    arguments: {
      bad_request: "detail";
      too_large: "detail";
      rate_limited: "detail";
      too_many_rooms: "detail";
      too_many_people: "detail";
      not_allowed: "detail";
    };
  };
  replay: {
    messages: typeof import("../locales/en/replay.json");
    arguments: {
      progress: "shown" | "throws";
    };
  };
  review: {
    messages: typeof import("../locales/en/review.json");
    arguments: {
      chartValue: "chances" | "turn";
      fromTo: "result" | "start";
      diceGave: "points";
      diceTook: "points";
      choicesCost: "points";
      othersGave: "points" | "someoneLeft";
      othersTook: "points" | "someoneLeft";
      decisions: "best" | "decisions";
      gainedMore: "points";
      gainedLess: "points";
      tally: "expected" | "ladders" | "mean" | "snakes" | "throws";
      throwNumber: "turn";
      moreSlips: "count";
      took: "cell" | "chance" | "way";
      betterWas: "cell" | "chance" | "way";
      slipHeading: "turn";
    };
  };
  room: {
    messages: typeof import("../locales/en/room.json");
    arguments: {
      boardSize: "size";
      surpriseLength: "turns";
      clockChoice: "seconds";
      invitation: "code";
      players: "capacity" | "seated";
      freeSeats: "count";
      remove: "name";
    };
  };
  rules: {
    messages: typeof import("../locales/en/rules.json");
    arguments: {
      facesHint: "faces";
      finishChoice: "finish";
      finishHint: "finish";
      extraTurnChoice: "on";
      extraTurnHint: "on";
      maxStreakChoice: "throws";
      maxStreakHint: "throws";
      throwDice: "count";
      throwOddDice: "count" | "faces";
      crooked: "weights";
      toWin: "finish" | "size";
      again: "on";
      againWithLimit: "on" | "streak";
      item: "effect" | "name";
      clock: "seconds";
    };
  };
  settings: {
    messages: typeof import("../locales/en/settings.json");
    arguments: {
      modelTranslated: "language";
      themeChoice: "choice";
      boardThemeChoice: "choice";
      speedChoice: "choice";
      soundChoice: "choice";
    };
  };
  site: {
    messages: typeof import("../locales/en/site.json");
    arguments: {
      messageFrom: "name";
      invite: "name";
      queueInvite: "name" | "seats";
    };
  };
  statistics: {
    messages: typeof import("../locales/en/statistics.json");
    arguments: {
      kind: "faces" | "throws";
      face: "count" | "face";
      expected: "expected";
      usualRange: "high" | "low";
      audit: "failed" | "games";
    };
  };
  studio: {
    messages: typeof import("../locales/en/studio.json");
    arguments: {
      remove: "name";
      by: "name";
      copyName: "name";
      mistakes: "count";
      moreMistakes: "count";
      ofJump: "field" | "row";
      ofNewJump: "field";
      removeJump: "row";
      showMore: "count";
      wholeNumber: "max" | "min";
      labelHint: "characters";
      clearCell: "cell";
      download: "format";
    };
  };
  survey: {
    messages: typeof import("../locales/en/survey.json");
    arguments: {
      youAreOn: "cell";
      isOn: "cell" | "name";
      hasFinished: "name";
      isOut: "name";
      toGo: "steps";
      clear: "steps";
      ladder: "cell" | "steps" | "to";
      snake: "cell" | "steps" | "to";
      portal: "cell" | "steps" | "to";
      skip_turn: "cell" | "steps";
      bonus_roll: "cell" | "steps";
      power_up: "cell" | "steps";
    };
  };
  tournament: {
    messages: typeof import("../locales/en/tournament.json");
    arguments: {
      summary: "count" | "format" | "name";
      players: "count";
      stageRunning: "round" | "total";
      stagePaused: "round";
      startsAt: "time";
      startsIn: "time";
      nextRoundIn: "time";
      tablesPlaying: "count";
      round: "round";
      drawnAfter: "round";
      bracketFrom: "round";
      table: "number";
      onCell: "cell";
      place: "place";
      points: "points";
      page: "page" | "pages";
      tieBreakLine: "cells" | "opponents" | "wins";
      watchPlayer: "name";
      champion: "name";
      youCame: "count" | "place";
      yourScore: "count" | "place" | "points";
      timeLeft: "time";
      addBots: "count";
      removeName: "name";
      startQuestion: "count";
      removalQuestion: "name";
      shareMessage: "name";
      ruleKnockout: "advance" | "size";
      ruleSwiss: "rounds" | "size";
      ruleSeeding: "seeding";
      ruleLimit: "time";
      seconds: "count";
      minutes: "count";
      hours: "count";
      advanceChoice: "count";
    };
  };
}
