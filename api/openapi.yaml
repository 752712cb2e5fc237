openapi: 3.1.0

info:
  title: Serpentine
  version: "1"
  description: |
    Everything that the web client does goes through this API. Games are played on the WebSocket.

    Replies may gain keys and enumerations may gain values, so ignore what you do not know. An unknown key in a
    request's body is refused by name. Every `GET` also answers `HEAD`.

    Any call may carry `Serpentine-Visit`, or on the socket `?visit=`: up to 64 random characters that stay the same
    for one person. Until they sign in, it gives them rate limits apart from others at their address.

servers:
  - url: http://127.0.0.1:8080
    description: Where `serpentine serve` listens by default.

security: [{ token: [] }, { cookie: [] }]

tags:
  - { name: Accounts }
  - { name: Games }
  - { name: Quick play }
  - { name: Profiles }
  - { name: Friends and chat }
  - { name: Boards }
  - { name: Tournaments }
  - { name: Monitoring }

paths:
  /api/v1/guests:
    post:
      tags: [Accounts]
      operationId: addGuest
      summary: Sign in as a new guest
      description:
        Guests may share a name. One that looks like an account's user name is marked, as `Ann (guest)`, now or when
        that account is made. Control characters, direction overrides and names with nothing visible are refused.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/components/schemas/Name" }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Session" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/me:
    get:
      tags: [Accounts]
      operationId: getMe
      summary: Read who the caller is
      description: >-
        A caller who sent cookies gets them renewed. A browser whose session has ended goes back to the guest that it
        had before the sign-in, if any.
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [user, registered, games]
                properties:
                  user: { $ref: game.schema.json#/$defs/User }
                  registered: { type: boolean }
                  guest:
                    description: Only if the browser had a guest before the sign-in, who can be brought along.
                    $ref: game.schema.json#/$defs/User
                  games:
                    description: The caller's unfinished games.
                    type: array
                    items: { $ref: game.schema.json#/$defs/Id }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/session:
    delete:
      tags: [Accounts]
      operationId: endSession
      summary: End this session, and close its sockets
      description: A browser that had a guest before the sign-in goes back to that guest.
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account:
    post:
      tags: [Accounts]
      operationId: register
      summary: Give the guest an account
      description:
        The guest keeps their id and history. Refusals include `name_taken`, `already_registered`. A user name
        must pass the word filter, and must not look like another account's, whether by letter case, accents,
        punctuation or the letters of another alphabet.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, password]
              properties:
                username: { $ref: "#/components/schemas/Name" }
                password: { $ref: "#/components/schemas/Password" }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                allOf: [{ $ref: "#/components/schemas/RecoveryCode" }]
                required: [user]
                properties:
                  user: { $ref: game.schema.json#/$defs/User }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/name:
    post:
      tags: [Accounts]
      operationId: renameGuest
      summary: Rename the guest, who keeps their id and all that goes with it
      description:
        The name is treated as a new guest's is. Refusals include `already_registered`, and `not_allowed` for a name
        that the operator has taken from this guest.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/components/schemas/Name" }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [user]
                properties:
                  user: { $ref: game.schema.json#/$defs/User }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/merge:
    post:
      tags: [Accounts]
      operationId: mergeGuest
      summary: Bring a guest into the caller's account
      description:
        The account gets the guest's games, tournaments, boards, friends, blocks and mutes, and their rating if it has
        none. Others' blocks and reports follow too. The guest's token stops working, and their id then leads to the
        account's profile. It is harmless twice. Refusals include `not_registered`, `already_playing` while the guest
        is in a game or a tournament, `not_allowed` for a banned guest, and `too_many_boards` or `too_many_people` if
        an earlier guest has taken the account over a limit.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user]
              properties:
                user: { type: string, description: The guest's id. }
                token:
                  type: string
                  description: The guest's token. A browser leaves it out, as signing in kept it in a cookie.
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/sessions:
    post:
      tags: [Accounts]
      operationId: signIn
      summary: Sign in to an account
      description:
        An unknown name is refused as a wrong password is. Refusals include `wrong_password`, `banned`. Strangers'
        wrong tries do not count against a caller who sends one of the account's tokens, or the cookie
        `serpentine_device` that an earlier sign-in set.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, password]
              properties:
                username: { type: string }
                password: { type: string }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Session" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    delete:
      tags: [Accounts]
      operationId: endAllSessions
      summary: End every session of the caller
      description: Refusals include `not_registered`.
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/password:
    post:
      tags: [Accounts]
      operationId: changePassword
      summary: Change the password, and end every other session
      description: Refusals include `wrong_password`, `not_registered`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password, new_password]
              properties:
                password: { type: string }
                new_password: { $ref: "#/components/schemas/Password" }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/RecoveryCode" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/recovery-code:
    post:
      tags: [Accounts]
      operationId: replaceRecoveryCode
      summary: Replace the recovery code
      description: Refusals include `wrong_password`, `not_registered`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                password: { type: string }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/RecoveryCode" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/recover:
    post:
      tags: [Accounts]
      operationId: recoverAccount
      summary: Set a new password with the recovery code
      description: It ends every other session. The code may be typed in any case, with or without its hyphens. Refusals
        include `wrong_password`, `banned`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, recovery_code, new_password]
              properties:
                username: { type: string }
                recovery_code: { type: string }
                new_password: { $ref: "#/components/schemas/Password" }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                allOf:
                  - { $ref: "#/components/schemas/Session" }
                  - { $ref: "#/components/schemas/RecoveryCode" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/export:
    get:
      tags: [Accounts]
      operationId: exportAccount
      summary: Download all that is kept about the caller
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/AccountExport" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/account/delete:
    post:
      tags: [Accounts]
      operationId: deleteAccount
      summary: Delete the caller's account
      description: Not during an unfinished game. Refusals include `wrong_password`, `already_playing`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  description: A guest gives none.
                  type: string
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games:
    post:
      tags: [Games]
      operationId: openRoom
      summary: Open a private room, with the caller as host
      description: Refusals include `too_many_rooms`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                board: { $ref: "#/components/schemas/BoardChoice" }
                saved_board:
                  type: string
                  description: The id of the saved board that `board` came from. Its title and labels are then erased when that board's owner is deleted, and not when the caller is. An unknown id is ignored.
                rules: { $ref: "#/components/schemas/RulesChoice" }
                seats: { type: integer, minimum: 2, maximum: 8, default: 4 }
                turn_seconds: { $ref: "#/components/schemas/TurnSeconds" }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}:
    parameters: [{ $ref: "#/components/parameters/game" }]
    get:
      tags: [Games]
      operationId: getGame
      summary: Read a room or a game
      security: []
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/codes/{code}:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      tags: [Games]
      operationId: findRoom
      summary: Find a waiting room by its code
      security: [{}, { token: [] }, { cookie: [] }]
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/join:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: joinRoom
      summary: Take the next seat, or set the seed of your seats
      description:
        Read the room's `commitment` first, and only then choose a seed. The host does so too. Refusals include
        `room_full`, `already_started`, `locked`, `not_allowed`, `too_many_rooms`. Someone already seated keeps their
        seats. A block between the caller and anyone seated, either way, gives `not_allowed`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                client_seed: { anyOf: [{ $ref: game.schema.json#/$defs/ClientSeed }, { type: "null" }] }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/seats:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: addSeat
      summary: Add a seat on the caller's device or, as the host, a bot
      description: Refusals include `room_full`, `already_started`, `not_host`, `not_seated`, and `not_allowed` for a
        further person if someone in the room has blocked the caller.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - type: object
                  required: [name]
                  properties:
                    name: { $ref: "#/components/schemas/Name" }
                  additionalProperties: false
                - type: object
                  required: [bot]
                  properties:
                    bot: { $ref: game.schema.json#/$defs/BotLevel }
                  additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/seats/{seat}:
    parameters:
      - { $ref: "#/components/parameters/game" }
      - { $ref: "#/components/parameters/seat" }
    delete:
      tags: [Games]
      operationId: freeSeat
      summary: Free one of the caller's seats or, as the host, a bot's
      description: Refusals include `already_started`, `not_host`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/leave:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: leaveRoom
      summary: Free all the caller's seats before the start
      description: The next player becomes the host, and a room with no people left is aborted. Refusals include
        `already_started`, `not_seated`, `not_allowed`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/start:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: startGame
      summary: Start the game
      description: Refusals include `not_host`, `too_few_players`, `already_started`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/resign:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: resign
      summary: Resign one seat, or all of the caller's
      description: Refusals include `not_seated`, `not_playing`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                seat: { $ref: game.schema.json#/$defs/SeatNumber }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/pause:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: pauseGame
      summary: Pause the game
      description: No clock runs during a pause. Refusals include `not_host`, `not_playing`, `not_allowed`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/resume:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: resumeGame
      summary: Resume the game
      description: Refusals include `not_host`, `not_playing`, `not_allowed`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/stand-in:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: seatStandIn
      summary: Hand an absent player's seat to a bot until they return
      description: Refusals include `not_host`, `not_playing`, `not_absent`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seat]
              properties:
                seat: { $ref: game.schema.json#/$defs/SeatNumber }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/remove:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: removePlayer
      summary: Remove a player from a private room for good
      description:
        They lose their seats or, in play, forfeit, and can no longer join or chat. Refusals include `not_host`,
        `not_allowed`, `not_playing`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChosenUser" } }
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/lock:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: lockRoom
      summary: Keep newcomers out of a waiting room
      description: Refusals include `not_host`, `not_allowed`, `already_started`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/unlock:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: unlockRoom
      summary: Let newcomers in again
      description: Refusals include `not_host`, `not_allowed`, `already_started`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/rematch:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Games]
      operationId: enterRematch
      summary: Enter the rematch of an ended game, opening it if need be
      description:
        The first to ask creates it, with the same bots, and hosts it. That of a public game is an unrated public
        room for the same people, and entering it gives up the caller's ticket. A tournament's game has none. Refusals
        include `not_seated`, `not_finished`, and `not_allowed` if there is a block between the caller and anyone in it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                only_join:
                  description: If no rematch is waiting, gives `not_found` instead of opening one.
                  type: boolean
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    get:
      tags: [Games]
      operationId: getRematch
      summary: Read the rematch of a game that the caller played
      description: One that a block keeps the caller out of is not found. Refusals include `not_seated`, `not_finished`.
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/record:
    parameters: [{ $ref: "#/components/parameters/game" }]
    get:
      tags: [Games]
      operationId: getRecord
      summary: Read the game's record so far
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Record" } }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/review:
    parameters: [{ $ref: "#/components/parameters/game" }]
    get:
      tags: [Games]
      operationId: getReview
      summary: Split an ended game's result into dice and choices
      description: Refusals include `not_finished`, `not_playing`.
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Review" } }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/socket:
    get:
      tags: [Games]
      operationId: openSocket
      summary: Open the WebSocket
      description: Each text frame is one JSON object, as `client-message.schema.json` and `server-message.schema.json`
        describe. The socket keeps the identity that it was opened with. Refusals include `bad_request`,
        `too_many_sockets`.
      security: [{}, { token: [] }, { cookie: [] }]
      responses:
        "101":
          description: The socket is open.
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/queue:
    post:
      tags: [Quick play]
      operationId: enterQueue
      summary: Wait for a match
      description:
        Queueing again in the same way keeps the ticket and its place, and in another way replaces it. A party is
        seated at one table once each of them has queued for the same seats and named all the others; those who have
        not are sent `queue_invite`. Refusals include `already_playing`, `not_friends`, `not_found`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                mode: { type: string, enum: [classic, ranked], default: classic }
                seats: { type: integer, minimum: 2, maximum: 4, default: 2 }
                with:
                  description: Friends to be seated with, for `classic` only.
                  type: array
                  items: { $ref: game.schema.json#/$defs/UserId }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/QueueState" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    get:
      tags: [Quick play]
      operationId: getQueue
      summary: Read the caller's ticket, and keep it alive
      description: A ticket lasts while its owner has a socket open, and is dropped when the last one closes. Without a
        socket it lasts 30 s from the last `POST` or `GET`.
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/QueueState" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    delete:
      tags: [Quick play]
      operationId: leaveQueue
      summary: Stop waiting
      description: If a match came first, `game` says so.
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/QueueState" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/queue/bots:
    post:
      tags: [Quick play]
      operationId: playBots
      summary: Stop waiting, and play an unrated game with bots
      description: From the ticket's `bots_at` on. Refusals include `not_queued`, `too_soon`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                level: { $ref: game.schema.json#/$defs/BotLevel, default: medium }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Snapshot" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/watch:
    get:
      tags: [Quick play]
      operationId: listLiveGames
      summary: List up to 24 public games in play
      description: The list can be 2 s old.
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [games, total]
                properties:
                  games:
                    type: array
                    items:
                      type: object
                      required: [id, rated, power_ups, turn, size, seats]
                      properties:
                        id: { $ref: game.schema.json#/$defs/Id }
                        rated: { type: boolean }
                        power_ups: { type: boolean }
                        turn: { type: integer, minimum: 0 }
                        size: { description: The board's., type: integer, minimum: 10, maximum: 10000 }
                        seats:
                          type: array
                          items:
                            type: object
                            required: [name, position]
                            properties:
                              name: { type: string }
                              position: { $ref: game.schema.json#/$defs/Cell }
                  total: { type: integer, minimum: 0 }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/leaderboard:
    get:
      tags: [Profiles]
      operationId: getLeaderboard
      summary: List the best 100 players
      description: Established ratings come before provisional ones.
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties:
                  players:
                    type: array
                    items:
                      type: object
                      allOf: [{ $ref: "#/components/schemas/Rating" }]
                      required: [rank, user]
                      properties:
                        rank: { type: integer, minimum: 1 }
                        user: { $ref: game.schema.json#/$defs/User }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/users/{user}:
    parameters: [{ $ref: "#/components/parameters/user" }]
    get:
      tags: [Profiles]
      operationId: getProfile
      summary: Read a profile
      security: [{}, { token: [] }, { cookie: [] }]
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Profile" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/users/{user}/games:
    parameters: [{ $ref: "#/components/parameters/user" }]
    get:
      tags: [Profiles]
      operationId: getHistory
      summary: List 20 of a user's ended games, the latest first
      description: Others see only public games.
      security: [{}, { token: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/before" }]
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/PastGame" } }
                  next: { type: [string, "null"] }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/ratings:
    parameters: [{ $ref: "#/components/parameters/game" }]
    get:
      tags: [Profiles]
      operationId: getRatingChanges
      summary: Read what a game did to ratings
      description: Empty for an unrated game, and until a moment after the end.
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [changes]
                properties:
                  changes:
                    type: array
                    items:
                      type: object
                      required: [user_id, before, after]
                      properties:
                        user_id: { $ref: game.schema.json#/$defs/UserId }
                        before: { type: integer }
                        after: { type: integer }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/me/agenda:
    get:
      tags: [Friends and chat]
      operationId: getAgenda
      summary: Read what waits for the caller
      description: Read it whenever a socket connects, and at each `agenda` message. Reading changes nothing. While a
        cluster's PostgreSQL is down, only `tables` is filled.
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Agenda" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/me/dice:
    get:
      tags: [Profiles]
      operationId: getOwnDice
      summary: Count the caller's throws
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/DiceStatistics" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/dice:
    get:
      tags: [Profiles]
      operationId: getDice
      summary: Count the whole server's throws
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/DiceStatistics" } }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/friends:
    get:
      tags: [Friends and chat]
      operationId: listFriends
      summary: List friends, requests, blocks and mutes
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Relations" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    post:
      tags: [Friends and chat]
      operationId: askFriend
      summary: Ask to be friends, or accept
      description: A user can have 200 friends and requests. Refusals include `not_found`, `not_allowed`, `too_many_people`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - { $ref: "#/components/schemas/ChosenUser" }
                - type: object
                  required: [username]
                  properties:
                    username: { type: string }
                  additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [user, relation]
                properties:
                  user: { $ref: game.schema.json#/$defs/User }
                  relation: { $ref: "#/components/schemas/Relation" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/friends/{user}:
    parameters: [{ $ref: "#/components/parameters/user" }]
    delete:
      tags: [Friends and chat]
      operationId: endFriendship
      summary: End a friendship, or decline or withdraw a request
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/blocks:
    post:
      tags: [Friends and chat]
      operationId: block
      summary: Block a user, which ends any friendship
      description: Neither then sees the other's messages, or can join a room in which the other has a seat. A user can
        block 500 people. Refusals include `not_found`, `too_many_people`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChosenUser" } }
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/blocks/{user}:
    parameters: [{ $ref: "#/components/parameters/user" }]
    delete:
      tags: [Friends and chat]
      operationId: unblock
      summary: Unblock a user
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/mutes:
    post:
      tags: [Friends and chat]
      operationId: mute
      summary: Stop getting a user's messages
      description: A user can mute 500 people. Refusals include `not_found`, `too_many_people`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChosenUser" } }
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/mutes/{user}:
    parameters: [{ $ref: "#/components/parameters/user" }]
    delete:
      tags: [Friends and chat]
      operationId: unmute
      summary: Unmute a user
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/invite:
    parameters: [{ $ref: "#/components/parameters/game" }]
    post:
      tags: [Friends and chat]
      operationId: invite
      summary: Invite a friend to a private waiting room
      description:
        The invitation stays in the friend's agenda for up to an hour, or until the caller sends them another.
        Refusals include `not_friends`, `not_seated`, `already_started`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChosenUser" } }
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [online]
                properties:
                  online: { type: boolean }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/games/{game}/chat:
    parameters: [{ $ref: "#/components/parameters/game" }]
    get:
      tags: [Friends and chat]
      operationId: readGameChat
      summary: Read the chat of a game that the caller plays
      description: Refusals include `not_seated`.
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Conversation" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    post:
      tags: [Friends and chat]
      operationId: writeGameChat
      summary: Write in a game's chat
      description: Where the chat's `mode` is `phrases`, the text must be one of them. Refusals include `not_seated`,
        `not_allowed`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChatText" } }
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: game.schema.json#/$defs/ChatMessage } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/friends/{user}/chat:
    parameters: [{ $ref: "#/components/parameters/user" }]
    get:
      tags: [Friends and chat]
      operationId: readFriendChat
      summary: Read the chat with a friend
      description: Refusals include `not_friends`.
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Conversation" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    post:
      tags: [Friends and chat]
      operationId: writeFriendChat
      summary: Write to a friend
      description: Refusals include `not_friends`, `not_allowed`.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ChatText" } }
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: game.schema.json#/$defs/ChatMessage } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/reports:
    post:
      tags: [Friends and chat]
      operationId: report
      summary: Report a user to the operator
      description:
        The server attaches what that user wrote in the last 7 days, to the caller or in a chat that the caller
        could read. `game` tells the operator where it happened. Refusals include `not_found`, `not_seated`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user, reason]
              properties:
                user: { $ref: game.schema.json#/$defs/UserId }
                reason: { type: string, minLength: 1 }
                game: { anyOf: [{ $ref: game.schema.json#/$defs/Id }, { type: "null" }] }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/boards:
    get:
      tags: [Boards]
      operationId: listBuiltInBoards
      summary: List the built-in boards
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [boards]
                properties:
                  boards:
                    type: array
                    items:
                      type: object
                      required: [id, board]
                      properties:
                        id: { $ref: "#/components/schemas/BuiltInBoard" }
                        board: { $ref: game.schema.json#/$defs/Board }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    post:
      tags: [Boards]
      operationId: saveBoard
      summary: Save a board
      description: Refusals include `too_many_boards`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [board]
              properties:
                board: { $ref: "#/components/schemas/BoardChoice" }
                rules: { $ref: "#/components/schemas/RulesChoice" }
                request_id:
                  type: string
                  minLength: 1
                  maxLength: 64
                  description: Sent again with the same board and rules, it gets the same `id` and changes nothing.
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SavedBoard" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/boards/{board}:
    parameters: [{ $ref: "#/components/parameters/board" }]
    get:
      tags: [Boards]
      operationId: getBoard
      summary: Read a saved board
      description: Whoever has its id may read it.
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SavedBoard" } }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    put:
      tags: [Boards]
      operationId: replaceBoard
      summary: Replace a saved board
      description: A room takes its own copy of a board, so this never changes a game. Refusals include `not_owner`, `stale_board`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [board]
              properties:
                board: { $ref: "#/components/schemas/BoardChoice" }
                rules: { $ref: "#/components/schemas/RulesChoice" }
                revision:
                  type: string
                  minLength: 1
                  maxLength: 64
                  description: The revision that the changes began from. If the stored board is neither that one nor the one sent, the call is refused with `stale_board`. Without it, whatever is stored is replaced.
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/SavedBoard" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    delete:
      tags: [Boards]
      operationId: deleteBoard
      summary: Delete a saved board
      description: Refusals include `not_owner`.
      responses:
        "200": { $ref: "#/components/responses/Empty" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/me/boards:
    get:
      tags: [Boards]
      operationId: listOwnBoards
      summary: List the caller's boards, the most recently changed first
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [boards]
                properties:
                  boards:
                    type: array
                    items:
                      type: object
                      required: [id, name, size, updated_at]
                      properties:
                        id: { $ref: game.schema.json#/$defs/Id }
                        name: { type: string }
                        size: { type: integer, minimum: 10, maximum: 10000 }
                        updated_at: { $ref: game.schema.json#/$defs/Time }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/analysis:
    post:
      tags: [Boards]
      operationId: analyseBoard
      summary: Work out a board's odds
      description: This, generating, importing and exporting run on a thread of their own, with a fixed budget for each
        request. When too many are waiting the answer is `unavailable`.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                board: { $ref: "#/components/schemas/BoardChoice" }
                rules: { $ref: "#/components/schemas/RulesChoice" }
                players: { type: integer, minimum: 1, maximum: 8, default: 4 }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Analysis" } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/boards/generate:
    post:
      tags: [Boards]
      operationId: generateBoard
      summary: Generate a board
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                size: { type: integer, minimum: 10, maximum: 10000 }
                difficulty: { type: string, enum: [easy, medium, hard] }
                rules: { $ref: "#/components/schemas/RulesChoice" }
                seed: { type: integer, minimum: 0, maximum: 9007199254740991 }
                snakes: { type: integer, minimum: 0, maximum: 10000 }
                ladders: { type: integer, minimum: 0, maximum: 10000 }
                target_turns: { type: number }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [board, seed, mean_total_turns]
                properties:
                  board: { $ref: game.schema.json#/$defs/Board }
                  seed: { type: integer, minimum: 0 }
                  mean_total_turns: { type: number }
        "400": { $ref: "#/components/responses/BadRequest" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/boards/import:
    post:
      tags: [Boards]
      operationId: importBoard
      summary: Read a board from a file in any known layout
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [base64]
              properties:
                base64: { type: string, contentEncoding: base64 }
              additionalProperties: false
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [board, notes]
                properties:
                  board: { $ref: game.schema.json#/$defs/Board }
                  notes:
                    type: array
                    items: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/boards/export:
    post:
      tags: [Boards]
      operationId: exportBoard
      summary: Write a board as a file
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [format]
              properties:
                board: { $ref: "#/components/schemas/BoardChoice" }
                format: { type: string, enum: [json, csv, svg] }
              additionalProperties: false
      responses:
        "200":
          description: The file.
          content:
            application/json: { schema: { $ref: game.schema.json#/$defs/Board } }
            text/csv:
              schema: { type: string }
            image/svg+xml:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments:
    post:
      tags: [Tournaments]
      operationId: openTournament
      summary: Open a tournament, with the caller as organiser
      description: The organiser plays only by joining. Refusals include `not_allowed`, `too_many_rooms`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name:
                  description: Up to 60 characters on one line.
                  type: string
                  minLength: 1
                format: { type: string, enum: [knockout, swiss], default: knockout }
                table_size: { type: integer, minimum: 2, maximum: 4, default: 4 }
                advance:
                  description: How many go on from a knockout table. 2 needs tables of 3 or 4.
                  type: integer
                  minimum: 1
                  maximum: 2
                  default: 1
                rounds:
                  description: Of a Swiss event.
                  type: integer
                  minimum: 1
                  maximum: 20
                  default: 3
                board: { $ref: "#/components/schemas/BoardChoice" }
                rules: { $ref: "#/components/schemas/RulesChoice" }
                turn_seconds: { $ref: "#/components/schemas/TurnSeconds" }
                round_seconds: { type: integer, minimum: 1, maximum: 86400, default: 900 }
                break_seconds: { type: integer, minimum: 0, maximum: 3600, default: 5 }
                seeding: { type: string, enum: [lot, rating], default: lot }
                public: { type: boolean, default: false }
                starts_at:
                  description: Within 30 days, or null for a start by hand.
                  anyOf: [{ $ref: game.schema.json#/$defs/Time }, { type: "null" }]
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }
    get:
      tags: [Tournaments]
      operationId: listTournaments
      summary: List unfinished public tournaments, and the caller's latest
      description: Up to 50 and 20 of them.
      security: [{}, { token: [] }, { cookie: [] }]
      responses:
        "200":
          description: OK.
          content:
            application/json:
              schema:
                type: object
                required: [public, mine]
                properties:
                  public: { type: array, items: { $ref: "#/components/schemas/ListedTournament" } }
                  mine: { type: array, items: { $ref: "#/components/schemas/ListedTournament" } }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    get:
      tags: [Tournaments]
      operationId: getTournament
      summary: Read a tournament
      security: [{}, { token: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournament-codes/{code}:
    parameters: [{ $ref: "#/components/parameters/code" }]
    get:
      tags: [Tournaments]
      operationId: findTournament
      summary: Find an open tournament by its code
      security: [{}, { token: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/standings:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    get:
      tags: [Tournaments]
      operationId: getStandings
      summary: Read a page of the standings
      security: []
      parameters:
        - { $ref: "#/components/parameters/from" }
        - { $ref: "#/components/parameters/count" }
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: tournament.schema.json#/$defs/StandingsPage } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/rounds/{round}:
    parameters:
      - { $ref: "#/components/parameters/tournament" }
      - { $ref: "#/components/parameters/round" }
    get:
      tags: [Tournaments]
      operationId: getRound
      summary: Read a page of a round's tables
      description: Rounds count from 1, and one that has not been paired is `not_found`. `byes` is whole on every page.
      security: []
      parameters:
        - { $ref: "#/components/parameters/from" }
        - { $ref: "#/components/parameters/count" }
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: tournament.schema.json#/$defs/RoundPage } }
        "400": { $ref: "#/components/responses/BadRequest" }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/results.csv:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    get:
      tags: [Tournaments]
      operationId: exportResults
      summary: Download the standings for a spreadsheet
      security: []
      responses:
        "200":
          description: The standings so far.
          content:
            text/csv:
              schema: { type: string }
        "404": { $ref: "#/components/responses/NotFound" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/join:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: joinTournament
      summary: Enter before the start
      description:
        Harmless twice. Before the start there can be 20,000 entries and departures, and then comes `too_large`.
        Refusals include `already_started`, `room_full`, `not_allowed`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/leave:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: leaveTournament
      summary: Leave, or after the start withdraw for good
      description: Withdrawing resigns the game in play. Refusals include `not_seated`, `not_playing`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/bots:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: addBots
      summary: Add bots
      description: Up to 64 in all. Refusals include `not_host`, `already_started`, `room_full`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                level: { $ref: game.schema.json#/$defs/BotLevel, default: medium }
                count: { type: integer, minimum: 1, maximum: 64, default: 1 }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/remove:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: removeEntrant
      summary: Take out a person or a bot
      description: A person cannot enter again. Refusals include `not_host`, `not_playing`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user]
              properties:
                user: { type: string }
              additionalProperties: false
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/start:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: startTournament
      summary: Pair the first round
      description: Refusals include `not_host`, `already_started`, `too_few_players`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/pause:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: pauseTournament
      summary: Pause every table
      description: Up to 200 times, and then comes `too_large`. Refusals include `not_host`, `not_playing`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/resume:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: resumeTournament
      summary: Resume every table
      description: Refusals include `not_host`, `not_playing`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /api/v1/tournaments/{tournament}/cancel:
    parameters: [{ $ref: "#/components/parameters/tournament" }]
    post:
      tags: [Tournaments]
      operationId: cancelTournament
      summary: Cancel, ending games where they stand
      description: Refusals include `not_host`, `not_playing`.
      parameters: [{ $ref: "#/components/parameters/brief" }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "429": { $ref: "#/components/responses/TooMany" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /healthz:
    get:
      tags: [Monitoring]
      operationId: getHealth
      summary: Ask whether the process runs, and is not cut off from stores that other nodes have
      security: []
      parameters:
        - name: room
          in: query
          description: If present, a server that has used 95% of its connections answers 404.
          schema: { type: string }
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Health" } }
        "404": { $ref: "#/components/responses/NotFound" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /readyz:
    get:
      tags: [Monitoring]
      operationId: getReadiness
      summary: Ask whether the server can take players
      security: []
      responses:
        "200":
          description: OK.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Health" } }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

  /metrics:
    get:
      tags: [Monitoring]
      operationId: getMetrics
      summary: Read the metrics
      description: For loopback and private addresses that come through no proxy, or with `--metrics-token` as a bearer token.
      security: []
      responses:
        "200":
          description: In Prometheus's text format.
          content:
            text/plain:
              schema: { type: string }
        "403": { $ref: "#/components/responses/Forbidden" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/OtherRefusal" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /api/v1/guests` or `POST /api/v1/sessions`.
    cookie:
      type: apiKey
      in: cookie
      name: serpentine_session
      description: |
        Set by the same calls, for browsers. Tabs share it, so a page may name the user it acts for in a
        `Serpentine-User` header. If the session is somebody else's, the call is refused with `unauthorized`.
  parameters:
    game:
      name: game
      in: path
      required: true
      schema: { $ref: game.schema.json#/$defs/Id }
    board:
      name: board
      in: path
      required: true
      schema: { $ref: game.schema.json#/$defs/Id }
    tournament:
      name: tournament
      in: path
      required: true
      schema: { $ref: game.schema.json#/$defs/Id }
    user:
      name: user
      in: path
      required: true
      schema: { $ref: game.schema.json#/$defs/UserId }
    seat:
      name: seat
      in: path
      required: true
      schema: { $ref: game.schema.json#/$defs/SeatNumber }
    code:
      name: code
      in: path
      required: true
      description: In any letter case.
      schema: { type: string }
    round:
      name: round
      in: path
      required: true
      schema: { type: integer, minimum: 1 }
    before:
      name: before
      in: query
      description: The `next` of the page before.
      schema: { type: string }
    from:
      name: from
      in: query
      schema: { type: integer, minimum: 0, maximum: 4096, default: 0 }
    count:
      name: count
      in: query
      schema: { type: integer, minimum: 1, maximum: 256, default: 64 }
    brief:
      name: brief
      in: query
      description: Leaves out what grows with the number of entrants.
      schema: { type: integer, enum: [0, 1], default: 0 }
  responses:
    Snapshot:
      description: The room or game, as it now is.
      content:
        application/json: { schema: { $ref: game.schema.json#/$defs/Snapshot } }
    Empty:
      description: Done.
      content:
        application/json: { schema: { $ref: "#/components/schemas/Empty" } }
    Tournament:
      description: The tournament, as it now is.
      content:
        application/json: { schema: { $ref: "#/components/schemas/Tournament" } }
    BadRequest:
      description: The request is malformed. The message names the key at fault.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code: { enum: [bad_request] }
    Unauthorized:
      description: The token is missing or has ended, or the password is wrong.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code: { enum: [unauthorized, wrong_password] }
    Forbidden:
      description: The caller may not do this.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code:
                        enum: [bad_origin, not_host, not_owner, not_seated, banned, not_allowed, not_friends, locked]
    NotFound:
      description: There is no such thing.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code: { enum: [not_found] }
    Conflict:
      description: Not in the present state.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code:
                        enum:
                          [
                            room_full,
                            already_started,
                            too_few_players,
                            not_playing,
                            not_finished,
                            not_absent,
                            paused,
                            stale_turn,
                            not_your_turn,
                            must_choose,
                            nothing_to_choose,
                            cannot_spend,
                            name_taken,
                            already_registered,
                            not_registered,
                            already_playing,
                            not_queued,
                            too_soon,
                            stale_board,
                          ]
    TooMany:
      description: A limit has been reached.
      headers:
        Retry-After:
          description: Seconds to wait. It comes with `rate_limited`.
          schema: { type: integer, minimum: 0 }
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code:
                        enum: [rate_limited, too_many_rooms, too_many_sockets, too_many_boards, too_many_people]
    Unavailable:
      description: The server is busy or cannot reach its store. The request may or may not have been stored; send it again.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: { type: integer, minimum: 0 }
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code: { enum: [unavailable] }
    OtherRefusal:
      description: >-
        Any request can be too slow (408) or too large (413), or meet a fault in the server (500). One about a game or
        a tournament whose stored events are damaged gets 410.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: "#/components/schemas/Refusal" }
              - properties:
                  error:
                    properties:
                      code: { enum: [timeout, too_large, damaged, internal] }
  schemas:
    ClientMessage:
      description: A frame sent to the socket.
      allOf: [{ $ref: client-message.schema.json }]

    ServerMessage:
      description: A frame received from the socket.
      allOf: [{ $ref: server-message.schema.json }]

    Refusal:
      description: A refusal changes nothing, though after `unavailable` the request may have been stored.
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            code: { $ref: game.schema.json#/$defs/RefusalCode }
            message:
              description: Written for the player.
              type: string
            cells:
              description: The cells of a board that are at fault.
              type: array
              items: { type: integer }

    Empty: { type: object }

    Health:
      type: object
      required: [status]
      properties:
        status: { const: ok }

    Name:
      description: 1 to 24 characters in any script, once trimmed and in Unicode form NFC.
      type: string
      minLength: 1

    Password: { type: string, minLength: 8, maxLength: 128, format: password }

    Session:
      type: object
      required: [user, token]
      properties:
        user: { $ref: game.schema.json#/$defs/User }
        token:
          description: "For `Authorization: Bearer`. It is set as a cookie too."
          type: string

    RecoveryCode:
      type: object
      required: [recovery_code]
      properties:
        recovery_code:
          description: It takes the place of any earlier one, and works once.
          type: string

    BuiltInBoard: { type: string, enum: [classic, milton-bradley, little, power] }

    BoardChoice:
      description: A built-in board by name, or one of your own.
      default: classic
      anyOf:
        - { $ref: "#/components/schemas/BuiltInBoard" }
        - type: object
          properties:
            format: { const: 1 }
            name: { type: string, maxLength: 80 }
            size: { type: integer, minimum: 10, maximum: 10000 }
            columns: { type: integer, minimum: 1, maximum: 100 }
            numbering: { type: string, enum: [zigzag, rows] }
            ladders: { type: array, items: { $ref: game.schema.json#/$defs/CellPair } }
            snakes: { type: array, items: { $ref: game.schema.json#/$defs/CellPair } }
            portals: { type: array, items: { $ref: game.schema.json#/$defs/CellPair } }
            cells:
              type: object
              propertyNames: { pattern: "^[0-9]+$" }
              additionalProperties: { type: string, enum: [bonus_roll, skip_turn, power_up] }
            labels:
              type: object
              propertyNames: { pattern: "^[0-9]+$" }
              additionalProperties: { type: string, maxLength: 40 }
          additionalProperties: false

    RulesChoice:
      description: A preset by name, or changes to one.
      default: classic
      anyOf:
        - { type: string, enum: [classic, basic, power] }
        - type: object
          properties:
            preset: { type: string, enum: [classic, basic, power] }
            dice:
              type: object
              properties:
                count: { type: integer, minimum: 1, maximum: 6 }
                faces: { type: integer, minimum: 2, maximum: 100 }
                weights:
                  description: One for each face. Absent for fair dice.
                  type: array
                  items: { type: integer, minimum: 0, maximum: 1000000 }
              additionalProperties: false
            finish: { type: string, enum: [exact, bounce, pass] }
            extra_turn: { type: string, enum: [none, six, doubles] }
            max_streak:
              description: The number of extra-turn throws running that cancels them all, from 2; or 0 for never.
              type: integer
              minimum: 0
              maximum: 10
            six_to_start: { type: boolean }
            chain_jumps: { type: boolean }
            bump: { type: boolean }
            rank_all: { type: boolean }
            power_ups: { type: boolean }
          additionalProperties: false

    TurnSeconds:
      description: 0 is no clock.
      type: integer
      minimum: 0
      maximum: 600
      default: 30

    ChosenUser:
      type: object
      required: [user]
      properties:
        user: { $ref: game.schema.json#/$defs/UserId }
      additionalProperties: false

    SavedBoard:
      type: object
      required: [id, owner, board, rules, updated_at, revision]
      properties:
        revision: { type: string, description: Changes whenever the board or its rules do. }
        id: { $ref: game.schema.json#/$defs/Id }
        owner: { $ref: game.schema.json#/$defs/User }
        board: { $ref: game.schema.json#/$defs/Board }
        rules: { $ref: game.schema.json#/$defs/Rules }
        updated_at: { $ref: game.schema.json#/$defs/Time }

    Record:
      description: All that is needed to check a game's dice. The seed, the ranks and the reason are null until it has ended.
      type: object
      required:
        [
          format,
          id,
          board,
          rules,
          commitment,
          server_seed,
          client_seeds,
          first_seat,
          turns,
          departures,
          ranks,
          end_reason,
        ]
      properties:
        format: { const: 1 }
        id: { $ref: game.schema.json#/$defs/Id }
        board: { $ref: game.schema.json#/$defs/Board }
        rules: { $ref: game.schema.json#/$defs/Rules }
        commitment: { $ref: game.schema.json#/$defs/Sha256 }
        server_seed: { anyOf: [{ $ref: game.schema.json#/$defs/Sha256 }, { type: "null" }] }
        client_seeds: { type: array, items: { $ref: game.schema.json#/$defs/ClientSeed } }
        first_seat: { anyOf: [{ $ref: game.schema.json#/$defs/SeatNumber }, { type: "null" }] }
        turns: { type: array, items: { $ref: game.schema.json#/$defs/Turn } }
        departures:
          type: array
          items:
            type: object
            required: [seat, before_turn, reason]
            properties:
              seat: { $ref: game.schema.json#/$defs/SeatNumber }
              before_turn: { type: integer, minimum: 0 }
              reason: { $ref: game.schema.json#/$defs/DepartureReason }
        ranks:
          type: [array, "null"]
          items: { type: integer, minimum: 1, maximum: 8 }
        end_reason: { anyOf: [{ $ref: game.schema.json#/$defs/EndReason }, { type: "null" }] }

    Review:
      description: Every figure is a chance of winning, or a change in one.
      type: object
      required: [exact, chances, turning_points, players, choices]
      properties:
        exact: { type: boolean }
        chances:
          description: By seat, before each turn and then at the end. A game closed early ends on the chances as they stood.
          type: array
          items: { type: array, items: { $ref: game.schema.json#/$defs/Chance } }
        turning_points:
          description: Up to five turns that moved the mover's chance most, by 0.1 or more.
          type: array
          items:
            type: object
            required: [turn, seat, swing, cause]
            properties:
              turn: { type: integer, minimum: 0 }
              seat: { $ref: game.schema.json#/$defs/SeatNumber }
              swing: { type: number }
              cause: { type: string, enum: [dice, choice] }
        players:
          description:
            By seat. `start + dice + choices + others = result`. A throw is credited as if put to its best use, so
            `choices` is never above 0. `others` is other players' mistakes, anyone's leaving, and what the clock or a
            stand-in did in the player's place. `gained` stands outside the sum, and is what their choices won over
            taking each throw as it fell.
          type: array
          items:
            type: object
            required: [start, dice, choices, others, result, gained, decisions, best_choices]
            properties:
              start: { type: number }
              dice: { type: number }
              choices: { type: number }
              others: { type: number }
              result: { type: number }
              gained: { type: number }
              decisions: { type: integer, minimum: 0 }
              best_choices: { type: integer, minimum: 0 }
        choices:
          description:
            Each decision until somebody has won, with its `cost` against the best and its `gain` against spending
            nothing. One within 0.0005 of the best counts as the best.
          type: array
          items:
            type: object
            required: [turn, seat, item, best, cost, gain, options]
            properties:
              turn: { type: integer, minimum: 0 }
              seat: { $ref: game.schema.json#/$defs/SeatNumber }
              item: { anyOf: [{ $ref: game.schema.json#/$defs/ItemUse }, { type: "null" }] }
              best: { anyOf: [{ $ref: game.schema.json#/$defs/ItemUse }, { type: "null" }] }
              cost: { type: number }
              gain: { type: number }
              options:
                type: array
                items:
                  type: object
                  required: [item, to, chance]
                  properties:
                    item: { anyOf: [{ $ref: game.schema.json#/$defs/ItemUse }, { type: "null" }] }
                    to: { $ref: game.schema.json#/$defs/Cell }
                    chance: { $ref: game.schema.json#/$defs/Chance }

    DieCounts:
      description: The throws of one kind of fair die in ended games.
      type: object
      required: [faces, throws, counts, expected]
      properties:
        faces: { type: integer, minimum: 2, maximum: 100 }
        throws: { type: integer, minimum: 0 }
        counts:
          type: array
          items: { type: integer, minimum: 0 }
        expected: { type: number }

    DiceStatistics:
      type: object
      required: [dice, audit]
      properties:
        dice: { type: array, items: { $ref: "#/components/schemas/DieCounts" } }
        audit:
          type: object
          required: [investigations, games_verified, games_failed]
          properties:
            investigations: { type: integer, minimum: 0 }
            games_verified: { type: integer, minimum: 0 }
            games_failed: { type: integer, minimum: 0 }

    Interval:
      type: array
      items: { type: number }
      minItems: 2
      maxItems: 2

    Analysis:
      type: object
      required: [method, games, notes, solo, table, visits, jumps, power_ups, intervals]
      properties:
        method: { type: string, enum: [exact, simulated] }
        games:
          description: How many were simulated.
          type: [integer, "null"]
          minimum: 1
        notes:
          description: On whatever was simulated or is null.
          type: array
          items: { type: string }
        solo:
          type: object
          required:
            [
              mean_turns,
              stddev_turns,
              median_turns,
              mode_turns,
              min_turns,
              mean_rounds,
              percentiles,
              distribution,
              shortest_game,
            ]
          properties:
            mean_turns: { type: number }
            stddev_turns: { type: number }
            median_turns: { type: [integer, "null"] }
            mode_turns: { type: [integer, "null"] }
            min_turns: { type: integer }
            mean_rounds: { type: number }
            percentiles:
              type: [object, "null"]
              additionalProperties: { type: integer }
            distribution:
              type: [object, "null"]
              required: [bin_turns, chances, tail]
              properties:
                bin_turns: { type: integer, minimum: 1 }
                chances:
                  type: array
                  items: { type: number }
                tail: { type: number }
            shortest_game:
              type: array
              items:
                type: object
                required: [faces, to]
                properties:
                  faces:
                    type: array
                    items: { type: integer, minimum: 1, maximum: 100 }
                  to: { $ref: game.schema.json#/$defs/Cell }
        table:
          type: [object, "null"]
          required: [players, win_probability, mean_rounds, mean_total_turns]
          properties:
            players: { type: integer, minimum: 1 }
            win_probability: { type: array, items: { $ref: game.schema.json#/$defs/Chance } }
            mean_rounds: { type: number }
            mean_total_turns: { type: number }
        visits:
          description: By cell, from 0. How often a token lands there, or a jump carries it there. Staying put does not count.
          type: array
          items: { type: number }
        jumps:
          type: array
          items:
            type: object
            allOf: [{ $ref: game.schema.json#/$defs/Jump }]
            required: [mean_uses, turns_added]
            properties:
              mean_uses: { type: number }
              turns_added: { type: [number, "null"] }
        power_ups:
          type: [object, "null"]
          required: [mean_rounds, items]
          properties:
            mean_rounds: { type: number }
            items:
              type: array
              items:
                type: object
                required: [item, rounds_saved, win_probability]
                properties:
                  item: { $ref: game.schema.json#/$defs/Item }
                  rounds_saved: { type: number }
                  win_probability: { type: number }
        intervals:
          type: [object, "null"]
          required: [confidence, win_probability, mean_rounds, mean_total_turns]
          properties:
            confidence: { type: number }
            win_probability: { type: array, items: { $ref: "#/components/schemas/Interval" } }
            mean_rounds: { $ref: "#/components/schemas/Interval" }
            mean_total_turns: { $ref: "#/components/schemas/Interval" }

    Agenda:
      description: The last three lists hold the latest from each of up to 50 friends, the newest first. Muted and
        banned friends are left out.
      type: object
      required: [time, tables, invitations, queue_invitations, messages]
      properties:
        time: { $ref: game.schema.json#/$defs/Time }
        tables:
          description: The unfinished games in which the caller still plays.
          type: array
          items:
            type: object
            required: [game, tournament, matched, status, paused, called_at]
            properties:
              game: { $ref: game.schema.json#/$defs/Id }
              tournament:
                anyOf: [{ $ref: game.schema.json#/$defs/Id }, { type: "null" }]
              matched:
                description: Whether the server seated its players, from the queue or in a tournament.
                type: boolean
              status: { type: string, enum: [waiting, playing] }
              paused: { type: boolean }
              called_at:
                description: When the game was created, started or last resumed. A new value is a new call.
                $ref: game.schema.json#/$defs/Time
        invitations:
          description: Those to rooms in which the friend still sits, and which the caller could join now.
          type: array
          items:
            type: object
            required: [from, game, at]
            properties:
              from: { $ref: game.schema.json#/$defs/User }
              game: { $ref: game.schema.json#/$defs/Id }
              at: { $ref: game.schema.json#/$defs/Time }
        queue_invitations:
          description: Friends who wait in the queue for the caller. To accept, post `seats` and `with` to `/queue`.
          type: array
          items:
            type: object
            required: [from, seats, with, at]
            properties:
              from: { $ref: game.schema.json#/$defs/User }
              seats: { type: integer, minimum: 2, maximum: 4 }
              with: { type: array, items: { $ref: game.schema.json#/$defs/UserId } }
              at: { $ref: game.schema.json#/$defs/Time }
        messages:
          description: When each friend last wrote to the caller, within 7 days, unless the caller has answered.
          type: array
          items:
            type: object
            required: [from, at]
            properties:
              from: { $ref: game.schema.json#/$defs/User }
              at: { $ref: game.schema.json#/$defs/Time }

    QueueState:
      type: object
      required: [ticket, game, time]
      properties:
        ticket:
          type: [object, "null"]
          required: [mode, seats, with, awaiting, since, bots_at, waiting]
          properties:
            mode: { type: string, enum: [classic, ranked] }
            seats: { type: integer, minimum: 2, maximum: 4 }
            with: { type: array, items: { $ref: game.schema.json#/$defs/UserId } }
            awaiting:
              description: Those of `with` who are not in the queue with this ticket now.
              type: array
              items: { $ref: game.schema.json#/$defs/UserId }
            since: { $ref: game.schema.json#/$defs/Time }
            bots_at: { $ref: game.schema.json#/$defs/Time }
            waiting:
              description: Those who want the same, the caller included. It can be a fraction of a second behind.
              type: integer
              minimum: 0
        game:
          description: The caller's unfinished public game.
          anyOf: [{ $ref: game.schema.json#/$defs/Id }, { type: "null" }]
        time: { $ref: game.schema.json#/$defs/Time }

    Rating:
      type: object
      required: [rating, games, provisional]
      properties:
        rating: { type: integer }
        games: { type: integer, minimum: 0 }
        provisional: { type: boolean }

    RatingPoint:
      type: object
      required: [at, rating, game]
      properties:
        at: { $ref: game.schema.json#/$defs/Time }
        rating: { type: integer }
        game: { $ref: game.schema.json#/$defs/Id }

    Totals:
      type: object
      required: [games, wins, expected_wins, ladders, snakes]
      properties:
        games: { type: integer, minimum: 0 }
        wins: { type: integer, minimum: 0 }
        expected_wins: { type: number }
        ladders: { type: integer, minimum: 0 }
        snakes: { type: integer, minimum: 0 }

    Relation: { type: string, enum: [self, friend, asked, asking, blocked] }

    Profile:
      type: object
      required: [user, registered, since, rating, rating_history, classic, power_ups, dice, relation, muted]
      properties:
        user: { $ref: game.schema.json#/$defs/User }
        registered: { type: boolean }
        since: { $ref: game.schema.json#/$defs/Time }
        rating:
          description: Null before the first ranked game.
          anyOf: [{ $ref: "#/components/schemas/Rating" }, { type: "null" }]
        rating_history:
          description: The last 200, the earliest first.
          type: array
          items: { $ref: "#/components/schemas/RatingPoint" }
        classic: { $ref: "#/components/schemas/Totals" }
        power_ups: { $ref: "#/components/schemas/Totals" }
        dice: { type: array, items: { $ref: "#/components/schemas/DieCounts" } }
        relation:
          description: The caller's to this user. `asking` means that they asked the caller.
          anyOf: [{ $ref: "#/components/schemas/Relation" }, { type: "null" }]
        muted: { type: boolean }

    PastGame:
      type: object
      required: [id, ended_at, board, public, rated, power_ups, rank, rating_change, seats]
      properties:
        id: { $ref: game.schema.json#/$defs/Id }
        ended_at: { $ref: game.schema.json#/$defs/Time }
        board:
          description: Its name.
          type: string
        public: { type: boolean }
        rated: { type: boolean }
        power_ups: { type: boolean }
        rank: { type: [integer, "null"], minimum: 1, maximum: 8 }
        rating_change: { type: [integer, "null"] }
        seats:
          type: array
          items:
            type: object
            required: [name, user_id, bot, rank]
            properties:
              name: { type: string }
              user_id: { anyOf: [{ $ref: game.schema.json#/$defs/UserId }, { type: "null" }] }
              bot: { anyOf: [{ $ref: game.schema.json#/$defs/BotLevel }, { type: "null" }] }
              rank: { type: [integer, "null"], minimum: 1, maximum: 8 }

    Relations:
      type: object
      required: [friends, asking, asked, blocked, muted]
      properties:
        friends:
          type: array
          items:
            type: object
            required: [user, status, game]
            properties:
              user: { $ref: game.schema.json#/$defs/User }
              status: { type: string, enum: [offline, online, playing] }
              game: { anyOf: [{ $ref: game.schema.json#/$defs/Id }, { type: "null" }] }
        asking:
          description: Those who have asked the caller.
          type: array
          items: { $ref: game.schema.json#/$defs/User }
        asked: { type: array, items: { $ref: game.schema.json#/$defs/User } }
        blocked: { type: array, items: { $ref: game.schema.json#/$defs/User } }
        muted: { type: array, items: { $ref: game.schema.json#/$defs/User } }

    Conversation:
      type: object
      required: [mode, phrases, messages]
      properties:
        mode: { type: string, enum: [free, phrases, off] }
        phrases:
          type: array
          items: { type: string }
        messages:
          description: The last 50, the earliest first.
          type: array
          items: { $ref: game.schema.json#/$defs/ChatMessage }

    ChatText:
      type: object
      required: [text]
      properties:
        text:
          description: Up to 280 characters on one line.
          type: string
          minLength: 1
      additionalProperties: false

    AccountExport:
      type: object
      required: [format, account, rating_changes, games, boards, tournaments, relations, dice, messages, reports]
      properties:
        format: { const: 1 }
        account:
          type: object
          required: [id, name, registered, since]
          properties:
            id: { $ref: game.schema.json#/$defs/UserId }
            name: { type: string }
            registered: { type: boolean }
            since: { $ref: game.schema.json#/$defs/Time }
        guests:
          description: Those who were brought into the account.
          type: array
          items: { $ref: game.schema.json#/$defs/User }
        rating_changes: { type: array, items: { $ref: "#/components/schemas/RatingPoint" } }
        games: { type: array, items: { $ref: "#/components/schemas/PastGame" } }
        boards:
          type: array
          items:
            type: object
            required: [id, board, rules, updated_at]
            properties:
              id: { $ref: game.schema.json#/$defs/Id }
              board: { $ref: game.schema.json#/$defs/Board }
              rules: { $ref: game.schema.json#/$defs/Rules }
              updated_at: { $ref: game.schema.json#/$defs/Time }
        tournaments:
          type: array
          items:
            type: object
            required: [id, name, since]
            properties:
              id: { $ref: game.schema.json#/$defs/Id }
              name: { type: string }
              since: { $ref: game.schema.json#/$defs/Time }
        relations: { $ref: "#/components/schemas/Relations" }
        dice: { type: array, items: { $ref: "#/components/schemas/DieCounts" } }
        messages:
          type: array
          items:
            type: object
            required: [at, text]
            properties:
              at: { $ref: game.schema.json#/$defs/Time }
              text: { type: string }
        reports:
          type: array
          items:
            type: object
            required: [at, user_id, reason, game]
            properties:
              at: { $ref: game.schema.json#/$defs/Time }
              user_id: { $ref: game.schema.json#/$defs/UserId }
              reason: { type: string }
              game: { anyOf: [{ $ref: game.schema.json#/$defs/Id }, { type: "null" }] }

    TournamentSummary:
      type: object
      allOf: [{ $ref: tournament.schema.json#/$defs/TournamentProgress }]
      required: [time, you]
      properties:
        time: { $ref: game.schema.json#/$defs/Time }
        you:
          description: The caller's standing, if they have entered.
          anyOf: [{ $ref: tournament.schema.json#/$defs/Standing }, { type: "null" }]

    Tournament:
      description: With `brief=1` it has no `standings`, and its rounds have no `games`.
      type: object
      allOf: [{ $ref: "#/components/schemas/TournamentSummary" }]
      required: [board, rules, rounds]
      properties:
        board: { $ref: game.schema.json#/$defs/Board }
        rules: { $ref: game.schema.json#/$defs/Rules }
        rounds:
          type: array
          items:
            type: object
            allOf: [{ $ref: tournament.schema.json#/$defs/RoundProgress }]
            properties:
              games: { type: array, items: { $ref: game.schema.json#/$defs/Id } }
        standings: { type: array, items: { $ref: tournament.schema.json#/$defs/Standing } }

    ListedTournament:
      type: object
      allOf: [{ $ref: "#/components/schemas/TournamentSummary" }]
      required: [board_name]
      properties:
        board_name: { type: string }
