"""The rules of Race for Intelligence, with the engine as gamemaster."""
