    def _say(self, text: str, remedies: list[Remedy]) -> None:
        self.sentence.say(text)
        if remedies != self._remedies:
            self._remedies = remedies
            clear(self._buttons)
            help_text = tr("Change the settings accordingly. Undo takes it back.")
            self.buttons = [push_button(each.text, help_text, partial(self._lab.set, **each.settings)) for each in remedies]
            for button in self.buttons:
                self._buttons.addWidget(button)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The buttons follow the sentence, which is never cut: a second remedy goes first, and then it wraps."""
        width, room = self.sentence.sizeHint().width(), self.width() - 16
        for index, button in enumerate(self.buttons):
            needed = button.sizeHint().width() + 6
            show(button, index == 0 or width + needed <= room)
            room -= needed * button.isVisibleTo(self)
        # Without buttons to place, a new width would lay the row out for nothing.
        arranged = 1 if width <= room else 2, width if self.buttons else max(width, self.width() // 2)
        if arranged != self._arranged:
            self._arranged = arranged
            self.sentence.set_lines(arranged[0])
            self.sentence.setMaximumWidth(arranged[1])
