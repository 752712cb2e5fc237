#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/text/phrases.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;
using store::relations::Tie;

constexpr Allowance kMessages{"chat", "You are writing too fast.", limits::kMessagesByAddress, limits::kMessagesByUser};
constexpr Allowance kRequests{"friend", "Too many friend requests.", limits::kApproachesByAddress,
                              limits::kApproachesByUser};
constexpr Allowance kInvitations{"invite", "Too many invitations.", limits::kApproachesByAddress,
                                 limits::kApproachesByUser};
constexpr Allowance kReports{"report", "Too many reports.", limits::kReportsByAddress, limits::kReportsByUser};

json::object table_entry(const services::Agenda::Table& table) {
  return {
      {"game", table.game},       {"tournament", or_null(table.tournament)},
      {"matched", table.matched}, {"status", name_of(table.status)},
      {"paused", table.paused},   {"called_at", to_millis(table.called_at)},
  };
}

json::object message_entry(const services::Agenda::Call& sent) {
  return {{"from", user_json(sent.from)}, {"at", to_millis(sent.at)}};
}

json::object invitation_entry(const services::Agenda::Call& sent) {
  json::object entry = message_entry(sent);
  entry["game"] = sent.game;
  return entry;
}

Task<Reply> show_agenda(ApiCall& call) {
  const services::Agenda agenda = co_await call.services.agendas.of(call.user.id);
  const auto queue_invitation_entry = [&](const services::Agenda::Call& sent) {
    json::object entry = message_entry(sent);
    entry["seats"] = sent.ticket.pool.seats;
    entry["with"] = array_of(sent.ticket.party_without(call.user.id));
    return entry;
  };
  co_return json_reply({
      {"time", to_millis(call.services.context.now())},
      {"tables", array_of(agenda.tables, table_entry)},
      {"invitations", array_of(agenda.invitations, invitation_entry)},
      {"queue_invitations", array_of(agenda.queue_invitations, queue_invitation_entry)},
      {"messages", array_of(agenda.messages, message_entry)},
  });
}

Task<Reply> list_friends(ApiCall& call) {
  co_return json_reply(circle_json(co_await call.services.friends.circle_of(call.user.id)));
}

Task<Reply> ask_friend(ApiCall& call) {
  const Body body(call, {"user", "username"});
  std::optional<std::string> id = body->text("user");
  const std::optional<std::string> username = body->text("username");
  if (id.has_value() == username.has_value()) {
    throw InvalidInput(R"(give either "user" or "username")");
  }
  if (username) {
    const auto account = co_await call.services.credentials.find_by_name(*username);
    id = account.transform([](const store::users::Account& found) { return found.user.id; });
  }
  if (!id || !is_user_id(*id)) {
    co_return no_such_user();
  }
  id = co_await call.services.guest_merger.current_id(*id);
  co_return (co_await call.services.friends.ask(call.user.id, *id)).transform([](const services::Approach& made) {
    return json_reply({{"user", user_json(made.user)}, {"relation", relation_name(made.relation)}});
  });
}

Task<Reply> part(ApiCall& call) {
  co_await call.services.friends.part(call.user.id, call.parameters[0]);
  co_return empty_reply();
}

template <Tie Kind>
Task<Reply> silence(ApiCall& call) {
  const UserId other = co_await call.services.guest_merger.current_id(Body(call, {"user"}).user());
  co_return (co_await call.services.friends.silence(call.user.id, other, Kind)).transform(empty_reply);
}

template <Tie Kind>
Task<Reply> hear_again(ApiCall& call) {
  co_await call.services.friends.hear_again(call.user.id, call.parameters[0], Kind);
  co_return empty_reply();
}

Task<Reply> invite(ApiCall& call) {
  const auto online = co_await call.services.friends.invite(call.user, Body(call, {"user"}).user(), call.parameters[0]);
  co_return online.transform([](bool is_online) { return json_reply({{"online", is_online}}); });
}

using LetIn = Task<Refusable<services::Conversation>> (services::Chat::*)(UserId, std::string);

template <LetIn Enter>
Task<Reply> read_chat(ApiCall& call) {
  const auto conversation = co_await (call.services.chat.*Enter)(call.user.id, call.parameters[0]);
  if (!conversation) {
    co_return tl::unexpected(conversation.error());
  }
  const auto messages = co_await call.services.chat.history(*conversation, call.user.id);
  co_return json_reply({{"mode", name_of(conversation->mode)},
                        {"phrases", json::array(kSetPhrases.begin(), kSetPhrases.end())},
                        {"messages", array_of(messages, services::to_json)}});
}

template <LetIn Enter>
Task<Reply> write_chat(ApiCall& call) {
  const auto conversation = co_await (call.services.chat.*Enter)(call.user.id, call.parameters[0]);
  if (!conversation) {
    co_return tl::unexpected(conversation.error());
  }
  const auto said =
      co_await call.services.chat.say(*conversation, call.user, Body(call, {"text"})->required_text("text"));
  co_return said.transform([](const ChatMessage& message) { return json_reply(services::to_json(message)); });
}

Task<Reply> report(ApiCall& call) {
  const Body body(call, {"user", "reason", "game"});
  const auto game = body->find_non_null("game") == nullptr ? std::nullopt : body->text("game");
  if (game && !is_public_id(*game)) {
    co_return services::no_such_game();
  }
  const UserId subject = co_await call.services.guest_merger.current_id(body.user());
  co_return (co_await call.services.reports.submit(call.user, subject, body->required_text("reason"), game))
      .transform(empty_reply);
}

constexpr Route kSocialRoutes[] = {
    {"GET", "/me/agenda", SignIn::required, show_agenda},
    {"GET", "/friends", SignIn::required, list_friends},
    {"POST", "/friends", SignIn::required, ask_friend, &kRequests},
    {"DELETE", "/friends/{user}", SignIn::required, part},
    {"POST", "/blocks", SignIn::required, silence<Tie::blocked>},
    {"DELETE", "/blocks/{user}", SignIn::required, hear_again<Tie::blocked>},
    {"POST", "/mutes", SignIn::required, silence<Tie::muted>},
    {"DELETE", "/mutes/{user}", SignIn::required, hear_again<Tie::muted>},
    {"POST", "/games/{game}/invite", SignIn::required, invite, &kInvitations},
    {"GET", "/games/{game}/chat", SignIn::required, read_chat<&services::Chat::in_game>},
    {"POST", "/games/{game}/chat", SignIn::required, write_chat<&services::Chat::in_game>, &kMessages},
    {"GET", "/friends/{user}/chat", SignIn::required, read_chat<&services::Chat::with_friend>},
    {"POST", "/friends/{user}/chat", SignIn::required, write_chat<&services::Chat::with_friend>, &kMessages},
    {"POST", "/reports", SignIn::required, report, &kReports},
};

}  // namespace

std::span<const Route> social_routes() {
  return kSocialRoutes;
}

}  // namespace serpentine::gateway
