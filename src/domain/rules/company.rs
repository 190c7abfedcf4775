//! Changes to a company, its tokens and its rules.

use super::{Decided, policy::check_policy};
use crate::{
    domain::{
        Actor, Error, Id, Result, State, Time,
        authority::Permit,
        changes::Signal,
        command::CompanyCommand as Command,
        directory::{Company, Halt, Principal, Rules, Token},
        error::ensure,
        records::Event,
        values::{Digest, Ids, id_text},
    },
    proto::{DirectoryChange, EventType, PrincipalKind, Role, UnverifiedClaim, event::Payload},
};

/// A company in the middle of a decision. It is written if the decision has any event.
pub(super) struct CompanyDraft<'a> {
    pub state: &'a State,
    pub by: &'a Actor,
    pub company: Company,
    pub ids: &'a mut Ids,
    pub out: &'a mut Decided,
}

pub(super) fn decide(
    permit: &Permit,
    command: &Command,
    ids: &mut Ids,
    out: &mut Decided,
) -> Result<()> {
    let state = permit.state();
    let mut company = state.directory.company.clone();
    company.directory_version += 1;
    // Adding a principal or a token takes no right away, so decisions under way still stand.
    if !matches!(command, Command::CreatePrincipal(_) | Command::CreateToken { .. }) {
        company.authority_version = company.directory_version;
    }
    let mut draft = CompanyDraft { state, by: permit.actor(), company, ids, out };
    match command {
        Command::Create { name, owner_name, secret } => draft.found(name, owner_name, *secret)?,
        Command::Update { values, fields } => draft.update(values, fields)?,
        Command::CreatePrincipal(values) => {
            draft.create_principal(values)?;
        }
        Command::UpdatePrincipal { values, fields } => draft.update_principal(values, fields)?,
        Command::CreateToken { principal_id, name, expire_time, secret } => {
            draft.create_token(*principal_id, name, *expire_time, *secret)?;
        }
        Command::ReplaceToken { secret, .. } => {
            let token = Token { secret_digest: *secret, ..draft.named_token()? };
            draft.put_token(EventType::TokenReplaced, token);
        }
        Command::RevokeToken { .. } => draft.revoke_token()?,
        Command::SetRules(unverified_claim) => draft.set_rules(*unverified_claim),
        Command::RetireReviews { .. } => draft.retire_rules()?,
        Command::Halt { reason } => draft.halt(reason)?,
        Command::Resume => {
            if draft.company.halt.take().is_some() {
                draft.emit(EventType::CompanyResumed, DirectoryChange::default());
            }
        }
    }
    let company = draft.company;
    if !out.changes.events.is_empty() {
        out.changes.companies.push(company.clone());
    }
    out.reply.company = Some(company);
    Ok(())
}

impl CompanyDraft<'_> {
    pub fn emit(&mut self, r#type: EventType, change: DirectoryChange) {
        self.out.changes.events.push(Event::new(r#type, Payload::Directory(change), self.by));
    }

    fn found(&mut self, name: &str, owner_name: &str, secret: Digest) -> Result<()> {
        // A company's id follows from its request_id, whose receipt may have run out since.
        ensure!(
            self.state.directory.version() == 0,
            RequestIdReused,
            "this request_id created a company more than seven days ago; use a new one"
        );
        let company =
            Company { name: name.to_owned(), create_time: self.state.now, ..self.company.clone() };
        self.company = company.with_defaults();
        self.emit(EventType::CompanyCreated, DirectoryChange::default());
        self.out.changes.rules.push(self.next_rules(UnverifiedClaim::Wait));
        let owner_id = self.create_principal(&Principal {
            name: owner_name.to_owned(),
            kind: PrincipalKind::User,
            role: Some(Role::Admin),
            ..Principal::default()
        })?;
        self.create_token(owner_id, "", None, secret)
    }

    fn update(&mut self, values: &Company, fields: &[String]) -> Result<()> {
        let company = &mut self.company;
        for field in fields {
            match field.as_str() {
                "name" => company.name.clone_from(&values.name),
                "default_policy" => {
                    check_policy(
                        "company.default_policy",
                        &values.default_policy,
                        &self.state.directory,
                    )?;
                    company.default_policy.clone_from(&values.default_policy);
                }
                "max_agent_rounds" => company.max_agent_rounds = values.max_agent_rounds,
                "max_idle_runs" => company.max_idle_runs = values.max_idle_runs,
                "max_run_duration" => company.max_run_millis = values.max_run_millis,
                "stall_after" => company.stall_after_millis = values.stall_after_millis,
                "retry_backoff" => company.retry_backoff_millis = values.retry_backoff_millis,
                _ => {
                    return Err(Error::invalid(
                        "update_mask",
                        "names a field that cannot be updated",
                    ));
                }
            }
        }
        self.company = self.company.clone().with_defaults();
        self.emit(
            EventType::CompanyUpdated,
            DirectoryChange { fields: fields.to_vec(), ..Default::default() },
        );
        Ok(())
    }

    fn halt(&mut self, reason: &str) -> Result<()> {
        if self.company.halt.is_none() {
            let (actor_id, reason) = (self.by.principal_id()?, reason.to_owned());
            self.company.halt = Some(Halt { actor_id, reason, create_time: self.state.now });
            self.company.halt_count += 1;
            self.emit(EventType::CompanyHalted, DirectoryChange::default());
            self.out.changes.signals.push(Signal::CompanyHalted);
        }
        Ok(())
    }

    fn create_token(
        &mut self,
        principal_id: Id,
        name: &str,
        expire_time: Option<Time>,
        secret: Digest,
    ) -> Result<()> {
        let now = self.state.now;
        ensure!(
            expire_time.is_none_or(|end| end > now),
            Error::invalid("expire_time", "has already passed")
        );
        let token = Token {
            id: self.ids.draw(),
            principal_id,
            name: name.to_owned(),
            secret_digest: secret,
            create_time: now,
            expire_time,
            revoke_time: None,
        };
        self.put_token(EventType::TokenCreated, token);
        Ok(())
    }

    fn revoke_token(&mut self) -> Result<()> {
        let token = self.named_token()?;
        match token.revoke_time {
            Some(_) => self.out.reply.token = Some(token),
            None => self.put_token(
                EventType::TokenRevoked,
                Token { revoke_time: Some(self.state.now), ..token },
            ),
        }
        Ok(())
    }

    fn named_token(&self) -> Result<Token> {
        self.state.facts.token.clone().ok_or_else(|| Error::not_found("the token"))
    }

    fn put_token(&mut self, r#type: EventType, token: Token) {
        let (principal_id, token_id) = (id_text(token.principal_id), id_text(token.id));
        self.emit(r#type, DirectoryChange { principal_id, token_id, ..Default::default() });
        self.out.reply.token = Some(token.clone());
        self.out.changes.tokens.push(token);
    }

    fn next_rules(&self, unverified_claim: UnverifiedClaim) -> Rules {
        let version = self.state.directory.rules.version + 1;
        Rules { version, unverified_claim, create_time: self.state.now, retire_time: None }
    }

    fn set_rules(&mut self, unverified_claim: UnverifiedClaim) {
        self.put_rules(EventType::RulesChanged, self.next_rules(unverified_claim));
    }

    fn retire_rules(&mut self) -> Result<()> {
        let rules =
            self.state.facts.rules.clone().ok_or_else(|| Error::not_found("that rules_version"))?;
        ensure!(
            rules.version != self.state.directory.rules.version,
            RulesStillCurrent,
            "that version is the current one; replace it with SetCompletionRules first"
        );
        match rules.retire_time {
            Some(_) => self.out.reply.rules = Some(rules),
            None => self.put_rules(
                EventType::RulesRetired,
                Rules { retire_time: Some(self.state.now), ..rules },
            ),
        }
        Ok(())
    }

    fn put_rules(&mut self, r#type: EventType, rules: Rules) {
        self.emit(r#type, DirectoryChange { rules_version: rules.version, ..Default::default() });
        self.out.reply.rules = Some(rules.clone());
        self.out.changes.rules.push(rules);
    }
}
