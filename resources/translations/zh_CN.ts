<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Guessed {options}. Give these options to choose otherwise.</source>
        <translation>已自动推断：{options}。如需其他选择，请指定这些选项。</translation>
    </message>
    <message>
        <source>Column “{column}” is left out. {reason}</source>
        <translation>未使用列“{column}”。{reason}</translation>
    </message>
    <message>
        <source>Rows skipped for a missing value: {count}</source>
        <translation>因缺失值而跳过的行数：{count}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change to points or settings.</source>
        <translation>撤销对样本点或设置的上一次更改。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Make the change again.</source>
        <translation>重新执行刚撤销的更改。</translation>
    </message>
    <message>
        <source>Place and drag</source>
        <translation>放置与拖动</translation>
    </message>
    <message>
        <source>Click to place a point, and right-click for the other class. Drag a point to move it, or the background to pan.</source>
        <translation>单击放置样本点，右击放置另一类的点。拖动点可移动它，拖动背景可平移视图。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Drag to spray many points.</source>
        <translation>拖动即可喷洒大量样本点。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Drag over points to remove them.</source>
        <translation>在样本点上拖动即可将其删除。</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>清空样本点</translation>
    </message>
    <message>
        <source>Remove every point. Undo brings them back.</source>
        <translation>删除所有样本点，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Add a class. With three or more, you can choose one-vs-rest or softmax.</source>
        <translation>添加一个类别。有三个或更多类别时，可以选择一对其余或 Softmax。</translation>
    </message>
    <message>
        <source>Rename class…</source>
        <translation>重命名类别…</translation>
    </message>
    <message>
        <source>Rename the chosen class.</source>
        <translation>重命名所选类别。</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>删除类别</translation>
    </message>
    <message>
        <source>Remove the chosen class and its points.</source>
        <translation>删除所选类别及其样本点。</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>Our own draw in the format and shape of testSet.txt from Machine Learning in Action. The book’s file may not be redistributed: open your copy to get the book’s digits.</source>
        <translation>这是我们仿照《机器学习实战》中 testSet.txt 的格式和分布自行生成的数据。原书文件不可再分发：打开你自己的那一份，即可得到书中的数值。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例数据</translation>
    </message>
    <message>
        <source>New draw</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Other points from the same source. An overfit boundary changes a lot.</source>
        <translation>从同一分布另抽一批点。过拟合的判定边界会大变样。</translation>
    </message>
    <message>
        <source>Fresh points</source>
        <translation>叠加新样本</translation>
    </message>
    <message>
        <source>Scatter 300 new points from the same source, and score the model on them.</source>
        <translation>从同一分布撒下 300 个新样本点，并用它们给模型评分。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次训练</translation>
    </message>
    <message>
        <source>Keep these settings on screen, then change something and compare.</source>
        <translation>把当前设置的结果留在屏幕上，再改动设置进行对比。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Remove all pins</source>
        <translation>取消全部固定</translation>
    </message>
    <message>
        <source>Show only the current run.</source>
        <translation>只显示当前的训练。</translation>
    </message>
    <message>
        <source>Compare three</source>
        <translation>三者对比</translation>
    </message>
    <message>
        <source>Show a stiff, a good and a very flexible model side by side. Your settings and pins stay.</source>
        <translation>并排显示过于简单、合适和过于灵活的三个模型。你的设置和固定项保持不变。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a table of your own, or a saved .logit file. Dropping or pasting works too.</source>
        <translation>打开你自己的表格或已保存的 .logit 文件，也可以拖入或粘贴。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Files that you opened or saved lately.</source>
        <translation>最近打开或保存过的文件。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Delete the selected work for good.</source>
        <translation>永久删除选中的内容。</translation>
    </message>
    <message>
        <source>Unsaved work stays here until you discard it. Above {limit} drafts, you are asked to discard some.</source>
        <translation>未保存的内容会一直留在这里，直到你丢弃它。草稿超过 {limit} 份时，会请你丢弃一些。</translation>
    </message>
    <message>
        <source>Discard the selected work? This cannot be undone.</source>
        <translation>要丢弃选中的内容吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Open now, and stored for the next launch</source>
        <translation>当前已打开，并已存储以供下次启动</translation>
    </message>
    <message>
        <source>A copy of the last picture</source>
        <translation>上次画面的副本</translation>
    </message>
    <message>
        <source>This work cannot be read.</source>
        <translation>无法读取这份内容。</translation>
    </message>
    <message>
        <source>Pins: {count}</source>
        <translation>固定项：{count}</translation>
    </message>
    <message>
        <source>Scenes: {count}</source>
        <translation>场景：{count}</translation>
    </message>
    <message>
        <source>Holds {tables}</source>
        <translation>含有 {tables}</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start again with testSet and the first settings.</source>
        <translation>用 testSet 和初始设置重新开始。</translation>
    </message>
    <message>
        <source>Unsaved work…</source>
        <translation>未保存的工作…</translation>
    </message>
    <message>
        <source>Work that was never saved is kept here until you discard it.</source>
        <translation>从未保存过的工作会保留在这里，直到你将其丢弃。</translation>
    </message>
    <message>
        <source>Forget everything…</source>
        <translation>清除全部记录…</translation>
    </message>
    <message>
        <source>Delete all that Logit Lab has stored.</source>
        <translation>删除 Logit Lab 存储的全部内容。</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Load cells copied from a spreadsheet.</source>
        <translation>载入从电子表格中复制的单元格。</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Pick other columns of the table that you opened, or among those that a saved .logit file holds.</source>
        <translation>从已打开的表格中改选其他列，或在已保存的 .logit 文件所含的列中选择。</translation>
    </message>
    <message>
        <source>Load test data…</source>
        <translation>载入测试数据…</translation>
    </message>
    <message>
        <source>Score a second table with the same columns. It is never trained on, and replaces the held-out share.</source>
        <translation>在另一张列相同的表格上评分。它从不参与训练，并取代留出集。</translation>
    </message>
    <message>
        <source>Check my run…</source>
        <translation>检查我的训练…</translation>
    </message>
    <message>
        <source>Compare your own program with ours. Open or drop a table with a row of θ for each iteration.</source>
        <translation>把你自己的程序与我们的比较。打开或拖入一张表格，每次迭代的 θ 占一行。</translation>
    </message>
    <message>
        <source>Check my last θ…</source>
        <translation>检查我最后的 θ…</translation>
    </message>
    <message>
        <source>Type the weights that your program ends with, to see their cost and their boundary beside ours.</source>
        <translation>输入你的程序最后得到的权重，把它们的代价和边界与我们的对照。</translation>
    </message>
    <message>
        <source>Remove test data</source>
        <translation>移除测试数据</translation>
    </message>
    <message>
        <source>Stop scoring the second table. Its file stays as it is.</source>
        <translation>不再对第二张表格评分。它的文件保持不变。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save points, settings and scenes as a .logit file.</source>
        <translation>将样本点、设置和场景保存为 .logit 文件。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save under another name.</source>
        <translation>用另一个文件名保存。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Pictures, an animation, tables or a Python script.</source>
        <translation>图片、动画、表格或 Python 脚本。</translation>
    </message>
    <message>
        <source>Picture for slides (PNG)…</source>
        <translation>幻灯片用图（PNG）…</translation>
    </message>
    <message>
        <source>Vector picture (PDF)…</source>
        <translation>矢量图（PDF）…</translation>
    </message>
    <message>
        <source>Animation (GIF)…</source>
        <translation>动画（GIF）…</translation>
    </message>
    <message>
        <source>Points (CSV)…</source>
        <translation>样本点（CSV）…</translation>
    </message>
    <message>
        <source>A table that opens again to the same fit.</source>
        <translation>导出为表格，再次打开可得到相同的拟合结果。</translation>
    </message>
    <message>
        <source>Training history (CSV)…</source>
        <translation>训练记录（CSV）…</translation>
    </message>
    <message>
        <source>The cost and the weights at every iteration.</source>
        <translation>每次迭代的代价和权重。</translation>
    </message>
    <message>
        <source>Python script…</source>
        <translation>Python 脚本…</translation>
    </message>
    <message>
        <source>A short program that trains as the app did.</source>
        <translation>一段简短的程序，训练过程与本应用一致。</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy equation</source>
        <translation>复制方程</translation>
    </message>
    <message>
        <source>Every term, in the data’s own units.</source>
        <translation>包含每一项，使用数据的原始单位。</translation>
    </message>
    <message>
        <source>The scene as it is presented, at 1920×1080.</source>
        <translation>演示时的场景画面，1920×1080。</translation>
    </message>
    <message>
        <source>The scene as it is presented, sharp at any size.</source>
        <translation>演示时的场景画面，任意缩放都清晰。</translation>
    </message>
    <message>
        <source>The whole run, as it is presented.</source>
        <translation>整个训练过程，与演示时相同。</translation>
    </message>
    <message>
        <source>Handout with questions (PDF)…</source>
        <translation>讲义，只含问题（PDF）…</translation>
    </message>
    <message>
        <source>Every scene, with its answer still hidden.</source>
        <translation>所有场景，答案不显示。</translation>
    </message>
    <message>
        <source>Handout with answers (PDF)…</source>
        <translation>讲义，附答案（PDF）…</translation>
    </message>
    <message>
        <source>Every scene, with its answer revealed.</source>
        <translation>所有场景，并给出答案。</translation>
    </message>
    <message>
        <source>Python exercise…</source>
        <translation>Python 练习…</translation>
    </message>
    <message>
        <source>The script with its formulas left blank, and checks for each.</source>
        <translation>公式留空的脚本，每个函数都附有检查。</translation>
    </message>
    <message>
        <source>The scene as it is presented, ready to paste.</source>
        <translation>演示时的场景画面，可直接粘贴。</translation>
    </message>
    <message>
        <source>Copy equation as LaTeX</source>
        <translation>复制方程为 LaTeX</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Scenes</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>场景 {number}</translation>
    </message>
    <message>
        <source>It appears with the last step.</source>
        <translation>它随最后一步出现。</translation>
    </message>
    <message>
        <source>LaTeX, one formula on each line.</source>
        <translation>用 LaTeX 书写，每行一个公式。</translation>
    </message>
    <message>
        <source>Show only the text and the formulas</source>
        <translation>只显示文字和公式</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This is hidden when the scene opens. Page Down reveals it.</source>
        <translation>场景打开时它是隐藏的，按 Page Down 揭晓。</translation>
    </message>
    <message>
        <source>Add a reveal</source>
        <translation>添加揭晓</translation>
    </message>
    <message>
        <source>For any other step, change the picture and press Add step.</source>
        <translation>要添加其他步骤，请先改变画面，再按“添加步骤”。</translation>
    </message>
    <message>
        <source>Add a step that reveals…</source>
        <translation>添加一个步骤来揭晓…</translation>
    </message>
    <message>
        <source>Sentence of step {number}</source>
        <translation>步骤 {number} 的句子</translation>
    </message>
    <message>
        <source>From this step on, it replaces the caption.</source>
        <translation>从这一步起，它取代说明文字。</translation>
    </message>
    <message>
        <source>Its own sentence, if any</source>
        <translation>这一步的句子（可不填）</translation>
    </message>
    <message>
        <source>Take this step earlier.</source>
        <translation>把这一步提前。</translation>
    </message>
    <message>
        <source>Move step {number} up</source>
        <translation>上移步骤 {number}</translation>
    </message>
    <message>
        <source>Remove this step.</source>
        <translation>移除这一步。</translation>
    </message>
    <message>
        <source>Remove step {number}</source>
        <translation>移除步骤 {number}</translation>
    </message>
    <message>
        <source>One or two sentences fit a projector. Write maths as $x^2$.</source>
        <translation>投影时一两句话最合适。公式写作 $x^2$。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Words and steps</source>
        <translation>文字与步骤</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>What you wrote is now in the scene.</source>
        <translation>你写的内容已保留在场景中。</translation>
    </message>
    <message>
        <source>A scene can have {limit} formulas.</source>
        <translation>一个场景最多可以有 {limit} 个公式。</translation>
    </message>
    <message>
        <source>Hide {part}</source>
        <translation>隐藏{part}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A short course, in live scenes. Your own work waits until you leave it.</source>
        <translation>由可交互场景组成的简短课程。你自己的工作会保留，退出课程即可继续。</translation>
    </message>
    <message>
        <source>Leave lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Back to your own work, as you left it.</source>
        <translation>回到你自己的工作，一切保持原样。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Take back the last step, or go to the previous scene.</source>
        <translation>退回上一步，或转到上一个场景。</translation>
    </message>
    <message>
        <source>Take the scene’s next step, or show what is hidden, and then go to the next scene.</source>
        <translation>进行场景的下一步，或显示隐藏的内容，然后转到下一个场景。</translation>
    </message>
    <message>
        <source>Remove all that the pen has drawn on this slide.</source>
        <translation>擦掉画笔在这张幻灯片上画的所有内容。</translation>
    </message>
    <message>
        <source>Allow adding points</source>
        <translation>允许添加点</translation>
    </message>
    <message>
        <source>Outside the editor, a click adds a point only if this is on.</source>
        <translation>在编辑器之外，只有打开此项，点击才会添加点。</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Reveal, or next scene</source>
        <translation>揭晓，或下一个场景</translation>
    </message>
    <message>
        <source>This is the last challenge. Press Practice to see which ones still have no tick.</source>
        <translation>这是最后一个挑战。点“练习”可以查看哪些挑战还没有打勾。</translation>
    </message>
    <message>
        <source>This is the end of the course. Practice has challenges on what you have learnt.</source>
        <translation>课程到此结束。“练习”里有针对所学内容的挑战。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>All scenes…</source>
        <translation>全部场景…</translation>
    </message>
    <message>
        <source>See every scene of this lesson, and go to one.</source>
        <translation>浏览本课的所有场景，并跳到其中一个。</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide the answer until the class has guessed.</source>
        <translation>先把答案藏起来，让大家猜一猜。</translation>
    </message>
    <message>
        <source>Reset scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Put this scene back as it was written.</source>
        <translation>将本场景恢复到编写时的状态。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Add as a scene…</source>
        <translation>添加为场景…</translation>
    </message>
    <message>
        <source>Make what is on screen the next scene.</source>
        <translation>把屏幕上的内容作为下一个场景。</translation>
    </message>
    <message>
        <source>Keep changes to this scene</source>
        <translation>保留对本场景的更改</translation>
    </message>
    <message>
        <source>Make what is on screen the prepared scene, which is what Save writes.</source>
        <translation>把屏幕上的内容定为本场景，保存时写入的就是它。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>If any are ticked, this scene shows only those settings, and shows them when presenting too.</source>
        <translation>若有勾选，本场景只显示这些设置，演示时也会显示它们。</translation>
    </message>
    <message>
        <source>Edit scene…</source>
        <translation>编辑场景…</translation>
    </message>
    <message>
        <source>Change this scene’s words and formulas, and its steps.</source>
        <translation>修改此场景的文字、公式和步骤。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Move scene earlier</source>
        <translation>场景前移</translation>
    </message>
    <message>
        <source>Swap it with the scene before.</source>
        <translation>与前一个场景交换位置。</translation>
    </message>
    <message>
        <source>Move scene later</source>
        <translation>场景后移</translation>
    </message>
    <message>
        <source>Swap it with the scene after.</source>
        <translation>与后一个场景交换位置。</translation>
    </message>
    <message>
        <source>Delete scene</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>撤销即可恢复。</translation>
    </message>
    <message>
        <source>Show only these settings</source>
        <translation>只显示这些设置</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>显示全部设置</translation>
    </message>
    <message>
        <source>This scene hides the settings that it does not need.</source>
        <translation>本场景隐藏了用不到的设置。</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Watch the training, iteration by iteration.</source>
        <translation>逐次迭代地观看训练过程。</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One iteration back.</source>
        <translation>回到上一次迭代。</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One update of θ.</source>
        <translation>更新一次 θ。</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>θ before any training.</source>
        <translation>训练开始前的 θ。</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>The finished fit.</source>
        <translation>训练结束时的拟合结果。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Play more slowly.</source>
        <translation>放慢播放速度。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Play more quickly.</source>
        <translation>加快播放速度。</translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation>适应数据范围</translation>
    </message>
    <message>
        <source>Bring every point into view.</source>
        <translation>让所有样本点都进入视野。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>The mouse wheel zooms too.</source>
        <translation>也可以用鼠标滚轮缩放。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Put every point at its own score, so that the picture is exact with any number of inputs.</source>
        <translation>把每个点放在它自己的得分处，这样无论有多少个输入，图都是准确的。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Show the model over inputs that you choose, with the others held still.</source>
        <translation>在你选的输入上显示模型，其余输入保持不变。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>分组曲线</translation>
    </message>
    <message>
        <source>Draw a curve over the numeric input for each level of the category.</source>
        <translation>以数值输入为横轴，为分类输入的每个取值各画一条曲线。</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>What the height of the curve is.</source>
        <translation>曲线的高度表示什么。</translation>
    </message>
    <message>
        <source>h runs from 0 to 1, so the curve is an S.</source>
        <translation>h 在 0 和 1 之间，所以曲线呈 S 形。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>优势</translation>
    </message>
    <message>
        <source>h / (1 − h). A probability of 0.8 is odds of 4 to 1.</source>
        <translation>h / (1 − h)，也叫几率。概率 0.8 就是 4 比 1 的优势。</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>对数优势</translation>
    </message>
    <message>
        <source>The logarithm of the odds is the score z, so the S becomes a straight line.</source>
        <translation>优势的对数就是得分 z，所以 S 形曲线变成直线。</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>How sure we can be of the curve: its 95% interval at each x. It needs λ = 0.</source>
        <translation>曲线有多可靠：它在每个 x 处的 95% 置信区间。需要 λ = 0。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>A bar for the probability that each point’s own class gets. Their product is the likelihood.</source>
        <translation>用竖条表示每个点的真实类别得到的概率。它们的乘积就是似然。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Fit a straight line to the 0s and 1s. Zoom out and add one far point to see why that fails.</source>
        <translation>用一条直线去拟合 0 和 1。缩小画面并添加一个远处的点，就能看出为什么不行。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错分点</translation>
    </message>
    <message>
        <source>Ring the points that are misclassified.</source>
        <translation>圈出分类错误的样本点。</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Lines where the probability is 0.1, 0.3, 0.7 and 0.9.</source>
        <translation>概率为 0.1、0.3、0.7 和 0.9 的等高线。</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Each point’s error. The cost is half the mean of their squares.</source>
        <translation>每个点的误差。代价是误差平方均值的一半。</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>The optimum refitted on 30 resamples of the points. The wider the fan, the more it owes to chance.</source>
        <translation>对样本点有放回地重新抽样 30 次，分别求最优解。曲线越分散，结果的偶然性越大。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Give each pinned run a canvas of its own.</source>
        <translation>每个固定的训练各用一块画布。</translation>
    </message>
    <message>
        <source>Next class</source>
        <translation>下一个类别</translation>
    </message>
    <message>
        <source>Show each class by itself in turn.</source>
        <translation>依次单独显示每个类别。</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>What is shown beside the canvas.</source>
        <translation>画布旁边显示的内容。</translation>
    </message>
    <message>
        <source>Swap the two tabs</source>
        <translation>交换两个标签页</translation>
    </message>
    <message>
        <source>The tab beside the large one becomes the large one.</source>
        <translation>把旁边的标签页换到大图位置。</translation>
    </message>
    <message>
        <source>Cost J at iteration {iteration}: {cost}</source>
        <translation>第 {iteration} 次迭代的代价 J：{cost}</translation>
    </message>
    <message>
        <source>ℓ at iteration {iteration}: {cost}</source>
        <translation>第 {iteration} 次迭代的 ℓ：{cost}</translation>
    </message>
    <message>
        <source>Log cost</source>
        <translation>对数代价</translation>
    </message>
    <message>
        <source>A logarithmic cost axis shows small late gains.</source>
        <translation>代价轴取对数，可以看清后期的微小改进。</translation>
    </message>
    <message>
        <source>Log iterations</source>
        <translation>对数迭代</translation>
    </message>
    <message>
        <source>A logarithmic iteration axis shows short and long runs together.</source>
        <translation>迭代轴取对数，可以同时看清长短不一的训练。</translation>
    </message>
    <message>
        <source>By passes</source>
        <translation>按轮数</translation>
    </message>
    <message>
        <source>Count passes over the data, which is fair to stochastic descent: its steps are cheap.</source>
        <translation>按遍历数据的轮数计数。随机梯度下降每步的计算量很小，这样比较才公平。</translation>
    </message>
    <message>
        <source>The cost J measures how wrong the model is. Training makes it fall.</source>
        <translation>代价 J 衡量模型错得有多厉害。训练使它下降。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Show (h − y)²/2 in place of log loss. It has plateaus on which descent would stall.</source>
        <translation>用 (h − y)²/2 代替对数损失。它有平坦区域，梯度下降会在那里停滞。</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦</translation>
    </message>
    <message>
        <source>Join two points on the surface. A convex cost never rises above such a chord.</source>
        <translation>连接曲面上的两点。凸的代价函数绝不会高出这条弦。</translation>
    </message>
    <message>
        <source>Within the tabs</source>
        <translation>标签页选项</translation>
    </message>
    <message>
        <source>What each tab shows.</source>
        <translation>各标签页显示的内容。</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Every threshold at once: how much of class 1 is found, and how much of class 0 is taken for it.</source>
        <translation>同时看所有阈值：类别 1 被找出了多少，类别 0 又有多少被误认为类别 1。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Held-out points, the iteration limit, the start and the seed.</source>
        <translation>留出样本、迭代上限、初始值和随机种子。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Full screen, with text large enough for the back row.</source>
        <translation>全屏显示，文字大到最后一排也能看清。</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Present on the other screen</source>
        <translation>在另一块屏幕上演示</translation>
    </message>
    <message>
        <source>Move the slides to the next screen, and remember it.</source>
        <translation>把幻灯片移到下一块屏幕，并记住这一选择。</translation>
    </message>
    <message>
        <source>Back to the full window.</source>
        <translation>回到完整窗口。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light suits most projectors.</source>
        <translation>浅色适合大多数投影仪。</translation>
    </message>
    <message>
        <source>The language of the interface and the lessons.</source>
        <translation>界面和课程所用的语言。</translation>
    </message>
    <message>
        <source>What the picture shows, and what the words mean.</source>
        <translation>图中画的是什么，各个词是什么意思。</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Every key on one sheet.</source>
        <translation>一页列出所有按键。</translation>
    </message>
    <message>
        <source>About Logit Lab</source>
        <translation>关于 Logit Lab</translation>
    </message>
    <message>
        <source>The version, and credits.</source>
        <translation>版本与致谢。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The next launch reopens where you leave off.</source>
        <translation>下次启动时会回到你离开的地方。</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>The column that the model predicts.</source>
        <translation>模型要预测的列。</translation>
    </message>
    <message>
        <source>Classification predicts a class, and regression predicts a number.</source>
        <translation>分类预测类别，回归预测数值。</translation>
    </message>
    <message>
        <source>Class 1</source>
        <translation>类别 1</translation>
    </message>
    <message>
        <source>The class whose probability the model gives.</source>
        <translation>模型给出的是这个类别的概率。</translation>
    </message>
    <message>
        <source>A row may stand for many points. With successes, the target holds their number.</source>
        <translation>一行可以代表多个点。选择成功次数时，目标列就是成功次数。</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>每行是</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>The column of counts, trials or failures.</source>
        <translation>存放计数、试验次数或失败次数的列。</translation>
    </message>
    <message>
        <source>Ticks every column but identifiers, dates, constants and the like.</source>
        <translation>勾选除编号、日期、常数等之外的所有列。</translation>
    </message>
    <message>
        <source>All usable</source>
        <translation>全部可用列</translation>
    </message>
    <message>
        <source>Keeps two inputs, so that the points and the boundary can be drawn in a plane.</source>
        <translation>只保留两个输入，以便在平面上画出点和边界。</translation>
    </message>
    <message>
        <source>Only two</source>
        <translation>只用两列</translation>
    </message>
    <message>
        <source>Squeezes the ticked columns of numbers into the directions in which they vary most.</source>
        <translation>把勾选的数值列压缩到变化最大的方向上。</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Keeps the rows with gaps. A gap gets the training points’ mean, or their commonest category.</source>
        <translation>保留有空缺的行。空缺用训练点的均值或其中最常见的取值填补。</translation>
    </message>
    <message>
        <source>Fill gaps</source>
        <translation>填补空缺</translation>
    </message>
    <message>
        <source>More ways in which this table writes a missing value, with spaces between them.</source>
        <translation>此表格表示缺失值的其他写法，用空格分隔。</translation>
    </message>
    <message>
        <source>Missing-value codes</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>such as 999</source>
        <translation>例如 999</translation>
    </message>
    <message>
        <source>Untick this if the first row is a point like the others.</source>
        <translation>如果第一行和其他行一样是样本点，请取消勾选。</translation>
    </message>
    <message>
        <source>The first row holds names</source>
        <translation>第一行是列名</translation>
    </message>
    <message>
        <source>Names for the columns in their order, with commas between them.</source>
        <translation>按顺序给各列命名，用逗号分隔。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>such as: age, dose, cured</source>
        <translation>例如：年龄，剂量，治愈</translation>
    </message>
    <message>
        <source>This file is not UTF-8. Choose the encoding in which its words look right.</source>
        <translation>这个文件不是 UTF-8 编码。请选择能让文字正常显示的编码。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Untick this if the mark in such numbers is a decimal mark.</source>
        <translation>如果这类数字中的符号是小数点，请取消勾选。</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>千位分隔符</translation>
    </message>
    <message>
        <source>Reads spellings such as Yes, yes and “yes.” as one value.</source>
        <translation>把 Yes、yes 和“yes.”这样的写法读作同一个值。</translation>
    </message>
    <message>
        <source>Merge spellings</source>
        <translation>合并不同写法</translation>
    </message>
    <message>
        <source>{value} means {number}</source>
        <translation>{value} 表示 {number}</translation>
    </message>
    <message>
        <source>Only the columns and rows that were in use are kept. For others, open the table again.</source>
        <translation>只保留了当时使用的列和行。如需其他列或行，请重新打开该表格。</translation>
    </message>
    <message>
        <source>These columns cannot be used.</source>
        <translation>无法使用这些列。</translation>
    </message>
    <message>
        <source>the counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>the trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>the failures</source>
        <translation>失败次数</translation>
    </message>
    <message>
        <source>the successes</source>
        <translation>成功次数</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>一个点</translation>
    </message>
    <message>
        <source>as many points as the count in</source>
        <translation>多个点，其个数在</translation>
    </message>
    <message>
        <source>successes out of the trials in</source>
        <translation>成功次数，其试验次数在</translation>
    </message>
    <message>
        <source>successes, beside the failures in</source>
        <translation>成功次数，其失败次数在</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Use as input</source>
        <translation>用作输入</translation>
    </message>
    <message>
        <source>As categories</source>
        <translation>视为分类变量</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Each value but the first gets a weight of its own, so no order is assumed.</source>
        <translation>除第一个取值外，每个取值都有自己的权重，因此不假定任何顺序。</translation>
    </message>
    <message>
        <source>Gaps: {count:,}</source>
        <translation>空缺：{count:,}</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The input that runs across the slice.</source>
        <translation>切片横轴上的输入。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>调高</translation>
    </message>
    <message>
        <source>The input that runs up the slice.</source>
        <translation>切片纵轴上的输入。</translation>
    </message>
    <message>
        <source>Held input</source>
        <translation>保持不变的输入</translation>
    </message>
    <message>
        <source>Choose an input to see or set where it is held.</source>
        <translation>选择一个输入，查看或设置它保持在哪个值。</translation>
    </message>
    <message>
        <source>Where this input is held. Or click a point, to hold every other input at that point’s values.</source>
        <translation>这个输入保持的值。也可以单击一个点，让其余输入都取该点的值。</translation>
    </message>
    <message>
        <source>Held value</source>
        <translation>保持的值</translation>
    </message>
    <message>
        <source>Held category</source>
        <translation>保持的取值</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>Hold the other inputs at the values of a point in the middle of the data.</source>
        <translation>让其余输入取数据中部某个点的值。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>选择类别</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他按键</translation>
    </message>
    <message>
        <source>Tab to any plot for a pointer: arrows move it, Enter clicks, Shift+Enter right-clicks, and Shift with arrows drags.</source>
        <translation>按 Tab 切换到任一图表即出现指针：方向键移动，Enter 单击，Shift+Enter 右击，Shift 加方向键拖动。</translation>
    </message>
    <message>
        <source>Place points and watch logistic regression train, overfit and regularise.</source>
        <translation>放置样本点，观看逻辑回归的训练、过拟合与正则化。</translation>
    </message>
    <message>
        <source>The terms under which each library and font in this program may be passed on.</source>
        <translation>本程序中各个库和字体的再分发条款。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>许可证文本</translation>
    </message>
    <message>
        <source>Built with Qt for Python, pyqtgraph, NumPy and SciPy. The iris data were measured by E. Anderson and published by R. A. Fisher.</source>
        <translation>基于 Qt for Python、pyqtgraph、NumPy 和 SciPy 构建。鸢尾花数据由 E. Anderson 测量、R. A. Fisher 发表。</translation>
    </message>
    <message>
        <source>The Wisconsin diagnostic breast-cancer data are by W. Wolberg, O. Mangasarian, N. Street and W. Street, from the UCI Machine Learning Repository, under the licence CC BY 4.0.</source>
        <translation>威斯康星乳腺癌诊断数据由 W. Wolberg、O. Mangasarian、N. Street 和 W. Street 提供，来自 UCI 机器学习数据库，采用 CC BY 4.0 许可。</translation>
    </message>
    <message>
        <source>Tables and Logit Lab files</source>
        <translation>表格和 Logit Lab 文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>hollow: {name}</source>
        <translation>空心：{name}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting “{name}”… {share:.0%}</source>
        <translation>正在导出“{name}”… {share:.0%}</translation>
    </message>
    <message>
        <source>Exported “{path}”.</source>
        <translation>已导出“{path}”。</translation>
    </message>
    <message>
        <source>Exported “{path}”, with the points inside it.</source>
        <translation>已导出“{path}”，其中包含样本数据。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Logit Lab file</source>
        <translation>Logit Lab 文件</translation>
    </message>
    <message>
        <source>The scenes were prepared with “{tables}”, which is no longer on screen. Should the file hold it?</source>
        <translation>场景是用“{tables}”准备的，但它已不在屏幕上。文件中要包含它吗？</translation>
    </message>
    <message>
        <source>No, save what is on screen</source>
        <translation>不，保存屏幕上的内容</translation>
    </message>
    <message>
        <source>Yes, save it</source>
        <translation>是，保存它</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>正在保存“{name}”…</translation>
    </message>
    <message>
        <source>Saved without the other task’s points, since no scene shows them.</source>
        <translation>已保存，但不含另一种任务的点，因为没有场景显示它们。</translation>
    </message>
    <message>
        <source>Saved the scenes as you prepared them, without your changes to scene {numbers}.</source>
        <translation>已按你准备好的样子保存各场景，对场景 {numbers} 的更改没有写入。</translation>
    </message>
    <message>
        <source>Keep the changes and save</source>
        <translation>保留更改并保存</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Not saved. {reason}</source>
        <translation>未保存。{reason}</translation>
    </message>
    <message>
        <source>Open your run: a table with a row of θ for each iteration</source>
        <translation>打开你的训练过程：每次迭代的 θ 占一行的表格</translation>
    </message>
    <message>
        <source>Open test data: a table with the same columns</source>
        <translation>打开测试数据：列相同的表格</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>查看详情</translation>
    </message>
    <message>
        <source>Logit Lab stopped while it reopened your work. That work is under File ▸ Unsaved work.</source>
        <translation>Logit Lab 上次在重新打开你的工作时停止了。该工作在“文件 ▸ 未保存的工作”中。</translation>
    </message>
    <message>
        <source>The work that you left unsaved is under File ▸ Unsaved work.</source>
        <translation>你上次未保存的内容在“文件 ▸ 未保存的工作”中。</translation>
    </message>
    <message>
        <source>Reopen it</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Discard the {count} oldest drafts? This cannot be undone.</source>
        <translation>丢弃最早的 {count} 份草稿？此操作无法撤销。</translation>
    </message>
    <message>
        <source>File ▸ Unsaved work holds {count} drafts, and the limit is {limit}.</source>
        <translation>“文件 ▸ 未保存的工作”中有 {count} 份草稿，上限是 {limit} 份。</translation>
    </message>
    <message>
        <source>Discard the oldest…</source>
        <translation>丢弃最早的草稿…</translation>
    </message>
    <message>
        <source>Delete all unsaved work, the copy of the last picture, the list of recent files, your progress and your preferences? What is on screen is closed too. Your own files stay as they are. This cannot be undone.</source>
        <translation>删除全部未保存的工作、上次画面的副本、最近文件列表、学习进度和偏好设置？屏幕上的内容也会关闭。你自己的文件不受影响。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Forget everything</source>
        <translation>清除全部记录</translation>
    </message>
    <message>
        <source>Everything is forgotten.</source>
        <translation>已清除全部记录。</translation>
    </message>
    <message>
        <source>Everything is forgotten, except the work that is open in another window.</source>
        <translation>已清除全部记录，但另一个窗口中打开的工作除外。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The colours always run from 0 to 1. The mark is the threshold.</source>
        <translation>颜色始终对应 0 到 1，标记处为阈值。</translation>
    </message>
    <message>
        <source>winner’s h</source>
        <translation>最高的 h</translation>
    </message>
    <message>
        <source>{count} of {total} terms left</source>
        <translation>{total} 项中还剩 {count} 项</translation>
    </message>
    <message>
        <source>{total} terms: the limit is {limit}</source>
        <translation>{total} 项：上限为 {limit}</translation>
    </message>
    <message>
        <source>{total} terms</source>
        <translation>{total} 项</translation>
    </message>
    <message>
        <source>{count} of {total} terms</source>
        <translation>{total} 项中的 {count} 项</translation>
    </message>
    <message>
        <source>{terms}, highest degree</source>
        <translation>{terms}，已是最高的多项式次数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A step small enough for the steepest part of the cost.</source>
        <translation>步长足够小，在代价函数最陡的地方也适用。</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>你自己的样本点</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Points: {count:,}, edited</source>
        <translation>样本点：{count:,}（已编辑）</translation>
    </message>
    <message>
        <source>Our draw, not the book’s file</source>
        <translation>自行生成，不是原书文件</translation>
    </message>
    <message>
        <source>Rows skipped: {count}</source>
        <translation>未使用的行：{count}</translation>
    </message>
    <message>
        <source>Gaps filled: {count:,}</source>
        <translation>已填补的空缺：{count:,}</translation>
    </message>
    <message>
        <source>Points: {count:,}</source>
        <translation>样本点：{count:,}</translation>
    </message>
    <message>
        <source>Variance explained: {shares}</source>
        <translation>方差解释率：{shares}</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>代价曲线</translation>
    </message>
    <message>
        <source>Hidden for now: {parts}.</source>
        <translation>暂时隐藏：{parts}。</translation>
    </message>
    <message>
        <source>The optimum is the dashed line.</source>
        <translation>虚线是最优解。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>cost J</source>
        <translation>代价 J</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>your cost J</source>
        <translation>你的代价 J</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>right on the training points</source>
        <translation>训练点上的准确率</translation>
    </message>
    <message>
        <source>R² on the training points</source>
        <translation>训练点上的 R²</translation>
    </message>
    <message>
        <source>right on the test points</source>
        <translation>测试点上的准确率</translation>
    </message>
    <message>
        <source>R² on the test points</source>
        <translation>测试点上的 R²</translation>
    </message>
    <message>
        <source>right on the held-out points</source>
        <translation>留出点上的准确率</translation>
    </message>
    <message>
        <source>R² on the held-out points</source>
        <translation>留出点上的 R²</translation>
    </message>
    <message>
        <source>right on fresh points</source>
        <translation>新样本上的准确率</translation>
    </message>
    <message>
        <source>R² on fresh points</source>
        <translation>新样本上的 R²</translation>
    </message>
    <message>
        <source>right in cross-validation</source>
        <translation>交叉验证准确率</translation>
    </message>
    <message>
        <source>R² in cross-validation</source>
        <translation>交叉验证 R²</translation>
    </message>
    <message>
        <source>your best J</source>
        <translation>你最好的 J</translation>
    </message>
    <message>
        <source>best possible J</source>
        <translation>J 的最小值</translation>
    </message>
    <message>
        <source>About right, but misses a class</source>
        <translation>拟合适中，但漏掉一类</translation>
    </message>
    <message>
        <source>The verdict is on all the classes together.</source>
        <translation>结论针对的是所有类别的整体。</translation>
    </message>
    <message>
        <source>With so much data, the verdict is made only on request.</source>
        <translation>数据量很大，只有在你要求时才会给出结论。</translation>
    </message>
    <message>
        <source>The model is compared with the best of the map, on points that were left out of training. One that does clearly worse there overfits if it fits its training points as well, and underfits if it does not.</source>
        <translation>在未参与训练的样本上，把此模型与图中最好的模型比较。若它明显更差：在训练样本上同样好就是过拟合，否则就是欠拟合。</translation>
    </message>
    <message>
        <source>No verdict: J is still far above its lowest.</source>
        <translation>暂无结论：J 仍远高于其最低值。</translation>
    </message>
    <message>
        <source>Comparing with other models… {share:.0%}</source>
        <translation>正在与其他模型比较… {share:.0%}</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>TRAINING</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>In the data’s own units. Edit ▸ Copy equation gives all of it.</source>
        <translation>使用数据的原始单位。“编辑 ▸ 复制方程”可得到完整方程。</translation>
    </message>
    <message>
        <source>With many inputs, the terms that matter most come first.</source>
        <translation>输入很多时，最重要的项排在前面。</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Each point goes to the class with the highest score.</source>
        <translation>每个点归入得分最高的类别。</translation>
    </message>
    <message>
        <source>{name} vs rest</source>
        <translation>{name} 对其余</translation>
    </message>
    <message>
        <source>Show only the classifier that tells “{name}” from all the others.</source>
        <translation>只显示区分“{name}”与其余各类的分类器。</translation>
    </message>
    <message>
        <source>Show the probability of “{name}”, and its weights.</source>
        <translation>显示“{name}”的概率及其权重。</translation>
    </message>
    <message>
        <source>The points, with the model drawn through them.</source>
        <translation>样本点，以及穿过它们的模型。</translation>
    </message>
    <message>
        <source>now: {label}</source>
        <translation>当前：{label}</translation>
    </message>
    <message>
        <source>{score} training</source>
        <translation>训练集 {score}</translation>
    </message>
    <message>
        <source>{score} held out</source>
        <translation>留出集 {score}</translation>
    </message>
    <message>
        <source>{score} test</source>
        <translation>测试集 {score}</translation>
    </message>
    <message>
        <source>{score} cross-validation</source>
        <translation>交叉验证 {score}</translation>
    </message>
    <message>
        <source>The current settings. Click to pin them.</source>
        <translation>当前设置，单击可将其固定。</translation>
    </message>
    <message>
        <source>A pinned run. Click to remove it.</source>
        <translation>已固定的训练，单击可将其移除。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>At the end ▸ {status}</source>
        <translation>训练结束时 ▸ {status}</translation>
    </message>
    <message>
        <source>Change the settings accordingly. Undo takes it back.</source>
        <translation>按此建议更改设置，可以撤销。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to see θ at any iteration.</source>
        <translation>拖动可查看任意一次迭代的 θ。</translation>
    </message>
    <message>
        <source>iteration {at} of {length}</source>
        <translation>迭代 {at} / {length}</translation>
    </message>
    <message>
        <source>longest run: {at} of {length}</source>
        <translation>最长的训练：{at} / {length}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>At 1×, any run plays in five seconds or less.</source>
        <translation>在 1× 速度下，任何训练都会在五秒内播完。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Points get their scores once there is a model.</source>
        <translation>有了模型之后，各点才有得分。</translation>
    </message>
    <message>
        <source>Rings fade where mistakes crowd</source>
        <translation>错分点密集处，圆圈变淡</translation>
    </message>
    <message>
        <source>No boundary: h is the same everywhere</source>
        <translation>没有边界：h 处处相同</translation>
    </message>
    <message>
        <source>No band</source>
        <translation>没有置信带</translation>
    </message>
    <message>
        <source>Shaded: the curve’s 95% band, where the data settles it</source>
        <translation>阴影：曲线的 95% 置信带，只画在数据能确定之处</translation>
    </message>
    <message>
        <source>Shaded: the curve’s 95% band</source>
        <translation>阴影：曲线的 95% 置信带</translation>
    </message>
    <message>
        <source>Pick a data set, or drop a file here.</source>
        <translation>请选择一个数据集，或把文件拖到这里。</translation>
    </message>
    <message>
        <source>Click to place points, and right-click for the other class.
Or pick a data set, or drop a file here.</source>
        <translation>单击放置样本点，右击放置另一类的点。
也可以选择数据集，或把文件拖到这里。</translation>
    </message>
    <message>
        <source>Click to place points.
Or pick a data set, or drop a file here.</source>
        <translation>单击放置样本点。
也可以选择数据集，或把文件拖到这里。</translation>
    </message>
    <message>
        <source>Pins are shown only side by side</source>
        <translation>固定项只能并排显示</translation>
    </message>
    <message>
        <source>Pale: far from the slice</source>
        <translation>浅色：远离此切片</translation>
    </message>
    <message>
        <source>Rings: the full model’s mistakes</source>
        <translation>圆圈：完整模型判错的点</translation>
    </message>
    <message>
        <source>Residuals are the full model’s</source>
        <translation>残差来自完整模型</translation>
    </message>
    <message>
        <source>Bigger points cost more</source>
        <translation>点越大，损失越大</translation>
    </message>
    <message>
        <source>Arrows point downhill</source>
        <translation>箭头指向下坡方向</translation>
    </message>
    <message>
        <source>In softmax a class has no line of its own: type θ in Weights, or click in Landscape</source>
        <translation>在 Softmax 中类别没有自己的直线：请在“权重”中输入 θ，或在“代价曲面”中点击</translation>
    </message>
    <message>
        <source>Choose a class to move its line</source>
        <translation>选一个类别，才能移动它的直线</translation>
    </message>
    <message>
        <source>No straight line is in view</source>
        <translation>视野内没有直线</translation>
    </message>
    <message>
        <source>← wrong</source>
        <translation>← 判错</translation>
    </message>
    <message>
        <source>right →</source>
        <translation>判对 →</translation>
    </message>
    <message>
        <source>passes over the data</source>
        <translation>遍历数据的轮数</translation>
    </message>
    <message>
        <source>each model’s own J</source>
        <translation>各模型自己的 J</translation>
    </message>
    <message>
        <source>sum of penalised log-likelihoods ℓ</source>
        <translation>带惩罚的对数似然之和 ℓ</translation>
    </message>
    <message>
        <source>sum of log-likelihoods ℓ</source>
        <translation>对数似然之和 ℓ</translation>
    </message>
    <message>
        <source>penalised log-likelihood ℓ</source>
        <translation>带惩罚的对数似然 ℓ</translation>
    </message>
    <message>
        <source>log-likelihood ℓ</source>
        <translation>对数似然 ℓ</translation>
    </message>
    <message>
        <source>The cost of each iteration will appear here.</source>
        <translation>每次迭代的代价将显示在这里。</translation>
    </message>
    <message>
        <source>— your best: {cost}</source>
        <translation>— 你的最好成绩：{cost}</translation>
    </message>
    <message>
        <source>- - best for ●: {cost}</source>
        <translation>- - ● 的最优值：{cost}</translation>
    </message>
    <message>
        <source>↑ starts at {cost}</source>
        <translation>↑ 初始值 {cost}</translation>
    </message>
    <message>
        <source>↓ starts at {cost}</source>
        <translation>↓ 起点为 {cost}</translation>
    </message>
    <message>
        <source>○ held out: lowest at {iteration}</source>
        <translation>○ 留出集：第 {iteration} 次迭代最低</translation>
    </message>
    <message>
        <source>final {symbol}: {cost}</source>
        <translation>最终 {symbol}：{cost}</translation>
    </message>
    <message>
        <source>○ test: lowest at {iteration}</source>
        <translation>○ 测试集：第 {iteration} 次迭代最低</translation>
    </message>
    <message>
        <source>- - best possible: {cost}</source>
        <translation>- - 最优值：{cost}</translation>
    </message>
    <message>
        <source>Arrows move the pointer, Enter places a point, and Shift with arrows drags.</source>
        <translation>方向键移动指针，Enter 放置样本点，Shift 加方向键拖动。</translation>
    </message>
    <message>
        <source>The click added a point to the table’s data.</source>
        <translation>这次点击向表格数据中添加了一个点。</translation>
    </message>
    <message>
        <source>Click a point to make it the case.</source>
        <translation>单击一个点，把它作为待预测样本。</translation>
    </message>
    <message>
        <source>A point cannot be placed here, because a click gives no value for most of its inputs.</source>
        <translation>不能在这里放置点，因为一次单击无法给出大多数输入的值。</translation>
    </message>
    <message>
        <source>Cross-validated cost of every degree and λ. Click or drag to go there.</source>
        <translation>各个多项式次数和 λ 的交叉验证代价。单击或拖动即可切换过去。</translation>
    </message>
    <message>
        <source>Training and validation cost against λ, at this degree.</source>
        <translation>当前多项式次数下，训练代价和验证代价随 λ 的变化。</translation>
    </message>
    <message>
        <source>Training and validation cost against the degree, at this λ.</source>
        <translation>当前 λ 下，训练代价和验证代价随多项式次数的变化。</translation>
    </message>
    <message>
        <source>The learning curve: whether more points would help.</source>
        <translation>学习曲线：增加样本是否有帮助。</translation>
    </message>
    <message>
        <source>Training and validation curves</source>
        <translation>训练曲线与验证曲线</translation>
    </message>
    <message>
        <source>λ, at degree {degree}</source>
        <translation>λ（多项式次数为 {degree}）</translation>
    </message>
    <message>
        <source>degree, at λ = {lam}</source>
        <translation>多项式次数（λ = {lam}）</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>训练样本数</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>● training</source>
        <translation>● 训练</translation>
    </message>
    <message>
        <source>● cross-validation</source>
        <translation>● 交叉验证</translation>
    </message>
    <message>
        <source>band: ±1 s.e.</source>
        <translation>色带：±1 标准误</translation>
    </message>
    <message>
        <source>The map of so much data takes a while, so it is made only on request.</source>
        <translation>数据量很大，生成全景图需要一些时间，因此只在你要求时生成。</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>Map of cross-validated cost</source>
        <translation>交叉验证代价全景图</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>CV cost</source>
        <translation>验证代价</translation>
    </message>
    <message>
        <source>○ you are here   ★ simplest of the best</source>
        <translation>○ 当前位置   ★ 最好之中最简单的</translation>
    </message>
    <message>
        <source>○ here   ★ simplest of the best</source>
        <translation>○ 当前   ★ 最好的模型中最简单的</translation>
    </message>
    <message>
        <source>no optimum was found</source>
        <translation>未找到最优解</translation>
    </message>
    <message>
        <source>no optimum</source>
        <translation>无最优解</translation>
    </message>
    <message>
        <source>underfit</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>The star is the simplest good model whose cost is within one standard error of the brightest cell’s.</source>
        <translation>星号是代价与最亮格相差不超过一个标准误的好模型中最简单的一个。</translation>
    </message>
    <message>
        <source>overfit</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>The weight along this axis.</source>
        <translation>这条坐标轴对应的权重。</translation>
    </message>
    <message>
        <source>The cost surface will appear here.</source>
        <translation>代价曲面将显示在这里。</translation>
    </message>
    <message>
        <source>A landscape needs two weights.</source>
        <translation>代价曲面需要两个权重。</translation>
    </message>
    <message>
        <source>Blue: equal data cost. Orange: equal penalty.</source>
        <translation>蓝色：数据项相等。橙色：惩罚项相等。</translation>
    </message>
    <message>
        <source>The arrow is the steepest way down.</source>
        <translation>箭头是最陡的下坡方向。</translation>
    </message>
    <message>
        <source>Off this map, the run reaches J = {cost}.</source>
        <translation>在此图之外，这次训练的 J 达到 {cost}。</translation>
    </message>
    <message>
        <source>A slice: other weights at the optimum.</source>
        <translation>切片：其余权重取最优值。</translation>
    </message>
    <message>
        <source>A slice: other weights held still.</source>
        <translation>切片：其余权重保持不变。</translation>
    </message>
    <message>
        <source>Click to move θ there.</source>
        <translation>单击可把 θ 移到那里。</translation>
    </message>
    <message>
        <source>Penalty’s shape</source>
        <translation>惩罚项的形状</translation>
    </message>
    <message>
        <source>Draw the weights that pay the same penalty as θ. At the optimum they touch a contour of the data cost.</source>
        <translation>画出惩罚与 θ 相同的所有权重。在最优解处，它们与数据项的一条等高线相切。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The cost rises above the chord: not convex.</source>
        <translation>代价高出了弦：非凸。</translation>
    </message>
    <message>
        <source>The cost stays under the chord.</source>
        <translation>代价始终在弦的下方。</translation>
    </message>
    <message>
        <source>J from {low} to {high} (bluest).</source>
        <translation>J 从 {low} 到 {high}（最蓝）。</translation>
    </message>
    <message>
        <source>Click to start there.</source>
        <translation>单击选起点。</translation>
    </message>
    <message>
        <source>Cost landscape</source>
        <translation>代价曲面</translation>
    </message>
    <message>
        <source>scaled {weight}</source>
        <translation>缩放后的 {weight}</translation>
    </message>
    <message>
        <source>Cost along the chord</source>
        <translation>沿弦的代价</translation>
    </message>
    <message>
        <source>along the chord</source>
        <translation>沿着弦</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Drag to move the threshold: class 1 is predicted where h is at least this.</source>
        <translation>拖动可调整阈值：h 不低于此值时预测为类别 1。</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Each point will appear here at its score z.</source>
        <translation>每个点将按其得分 z 显示在这里。</translation>
    </message>
    <message>
        <source>Pause to see the points.</source>
        <translation>暂停后可看到样本点。</translation>
    </message>
    <message>
        <source>Softmax has no sigmoid and no threshold: the class with the highest score wins. Predict shows each h.</source>
        <translation>Softmax 没有 Sigmoid，也没有阈值：得分最高的类别胜出。“预测”显示每个 h。</translation>
    </message>
    <message>
        <source>Count the points that were not trained on in the confusion matrix, precision and recall.</source>
        <translation>在混淆矩阵、精确率和召回率中统计未参与训练的点。</translation>
    </message>
    <message>
        <source>Of the points that are given a probability of about 0.8, how many are really of class 1?</source>
        <translation>预测概率约为 0.8 的点中，有多少真的属于类别 1？</translation>
    </message>
    <message>
        <source>Loss by h</source>
        <translation>损失随 h</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>The same losses against the probability h, in place of the score z.</source>
        <translation>同样的损失，但横轴是概率 h，而不是得分 z。</translation>
    </message>
    <message>
        <source>on held-out points</source>
        <translation>在留出点上</translation>
    </message>
    <message>
        <source>on test points</source>
        <translation>在测试点上</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>for “{name}”</source>
        <translation>针对“{name}”</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>on training points</source>
        <translation>在训练点上</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>h = σ(z) squeezes any score into 0 to 1.</source>
        <translation>h = σ(z) 把任意得分压缩到 0 与 1 之间。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>What each point adds to the cost: little if right, and without limit if confidently wrong.</source>
        <translation>每个点对代价的贡献：判对时很小，自信地判错时没有上限。</translation>
    </message>
    <message>
        <source>Count unseen points</source>
        <translation>统计未见过的点</translation>
    </message>
    <message>
        <source>Drag the threshold.</source>
        <translation>可拖动阈值。</translation>
    </message>
    <message>
        <source>Each point’s error</source>
        <translation>每个点的误差</translation>
    </message>
    <message>
        <source>θ before and after</source>
        <translation>更新前后的 θ</translation>
    </message>
    <message>
        <source>Each update of θ will be worked out here.</source>
        <translation>θ 的每次更新将在这里逐步算出。</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>θ before</source>
        <translation>更新前 θ</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Columns left out: {names}</source>
        <translation>省略的列：{names}</translation>
    </message>
    <message>
        <source>shrunk</source>
        <translation>收缩后</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>pull to 0</source>
        <translation>拉向 0</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>sum of (y − h) · term</source>
        <translation>Σ (y − h) × 该项</translation>
    </message>
    <message>
        <source>mean of (h − y) · term</source>
        <translation>(h − y) × 该项的均值</translation>
    </message>
    <message>
        <source>{amount}: S moves θ that far towards 0</source>
        <translation>{amount}：S 把 θ 向 0 移动这么远</translation>
    </message>
    <message>
        <source>h was saturated, so θ was scaled down.</source>
        <translation>h 已饱和，因此缩小了 θ。</translation>
    </message>
    <message>
        <source>θ ← {factor} · θ, since h was saturated</source>
        <translation>θ ← {factor} · θ，因为 h 已饱和</translation>
    </message>
    <message>
        <source>{amount} shrinks each penalised θ</source>
        <translation>{amount} 使每个受惩罚的 θ 收缩</translation>
    </message>
    <message>
        <source>θ after</source>
        <translation>更新后 θ</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>batch {size}</source>
        <translation>批大小 {size}</translation>
    </message>
    <message>
        <source>first {count} points listed</source>
        <translation>仅列出前 {count} 个点</translation>
    </message>
    <message>
        <source>scaled units</source>
        <translation>缩放后的单位</translation>
    </message>
    <message>
        <source>the data’s units</source>
        <translation>数据的原始单位</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Click a term to switch it off or on.</source>
        <translation>单击某一项可将其停用或启用。</translation>
    </message>
    <message>
        <source>Weights against λ</source>
        <translation>权重随 λ 的变化</translation>
    </message>
    <message>
        <source>cost in cross-validation</source>
        <translation>交叉验证代价</translation>
    </message>
    <message>
        <source>The weights will appear here.</source>
        <translation>权重将显示在这里。</translation>
    </message>
    <message>
        <source>Weights against the iteration</source>
        <translation>权重随迭代的变化</translation>
    </message>
    <message>
        <source>length ‖θ‖</source>
        <translation>长度 ‖θ‖</translation>
    </message>
    <message>
        <source>It grows without end.</source>
        <translation>它会无限增长。</translation>
    </message>
    <message>
        <source>The optimum’s scaled weights.</source>
        <translation>最优解缩放后的权重。</translation>
    </message>
    <message>
        <source>The optimum’s weights.</source>
        <translation>最优解的权重。</translation>
    </message>
    <message>
        <source>Scaled weights.</source>
        <translation>缩放后的权重。</translation>
    </message>
    <message>
        <source>Large ones are compressed.</source>
        <translation>较大的值经过压缩。</translation>
    </message>
    <message>
        <source>The ring marks the lowest cost over all classes.</source>
        <translation>圆圈标出所有类别合计的最低代价。</translation>
    </message>
    <message>
        <source>The ring marks the lowest cost.</source>
        <translation>圆圈标出最低代价。</translation>
    </message>
    <message>
        <source>Drag to set λ.</source>
        <translation>拖动可设定 λ。</translation>
    </message>
    <message>
        <source>Drag to move through the run.</source>
        <translation>拖动可浏览训练过程。</translation>
    </message>
    <message>
        <source>Weights by λ</source>
        <translation>权重按 λ</translation>
    </message>
    <message>
        <source>How each weight of the optimum shrinks as λ rises.</source>
        <translation>最优解的每个权重如何随 λ 增大而收缩。</translation>
    </message>
    <message>
        <source>Weights by iteration</source>
        <translation>权重按迭代</translation>
    </message>
    <message>
        <source>How each weight moves during training.</source>
        <translation>每个权重在训练中如何变化。</translation>
    </message>
    <message>
        <source>By iteration</source>
        <translation>按迭代</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Every weight as a line, against λ or against the iteration.</source>
        <translation>每个权重一条线，横轴是 λ 或迭代次数。</translation>
    </message>
    <message>
        <source>Click a heading to sort, or a name to switch it off.</source>
        <translation>单击表头排序，单击名称将其关闭。</translation>
    </message>
    <message>
        <source>Show the weights of the standardised terms. Training moves these, and λ penalises them.</source>
        <translation>显示标准化后各项的权重。训练更新的是它们，λ 惩罚的也是它们。</translation>
    </message>
    <message>
        <source>{cost} data + {penalty} penalty</source>
        <translation>{cost} 数据项 + {penalty} 惩罚项</translation>
    </message>
    <message>
        <source>Hollow: the interval includes {null}.</source>
        <translation>空心：区间包含 {null}。</translation>
    </message>
    <message>
        <source>Here {definitions}.</source>
        <translation>其中 {definitions}。</translation>
    </message>
    <message>
        <source>Pale bars: the weights at λ = 0.</source>
        <translation>浅色条：λ = 0 时的权重。</translation>
    </message>
    <message>
        <source>Long bars are compressed: the longest is {size}.</source>
        <translation>长条经过压缩：最长的是 {size}。</translation>
    </message>
    <message>
        <source>Long bars are compressed.</source>
        <translation>长条经过压缩。</translation>
    </message>
    <message>
        <source>Grey: not penalised.</source>
        <translation>灰色：不受惩罚。</translation>
    </message>
    <message>
        <source>The bars are scaled θ.</source>
        <translation>条形是缩放后的 θ。</translation>
    </message>
    <message>
        <source>θ as in the equation.</source>
        <translation>θ 与方程中的相同。</translation>
    </message>
    <message>
        <source>The equation writes the same model in other units.</source>
        <translation>方程是同一个模型，只是单位不同。</translation>
    </message>
    <message>
        <source>The weights θ. Type a list such as −3, 1, 1 or a sum such as −1 + x1^2 + x2^2.</source>
        <translation>权重 θ。可输入列表，如 −3, 1, 1；也可输入和式，如 −1 + x1^2 + x2^2。</translation>
    </message>
    <message>
        <source>The penalty is on scaled θ.</source>
        <translation>惩罚作用于缩放后的 θ。</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>缩放后</translation>
    </message>
    <message>
        <source>List the weights by name. At λ = 0 the list has standard errors and odds ratios.</source>
        <translation>按名称列出权重。λ = 0 时还会列出标准误和优势比。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Train from here</source>
        <translation>从这里训练</translation>
    </message>
    <message>
        <source>Start the optimizer from this θ.</source>
        <translation>让优化算法从这个 θ 出发。</translation>
    </message>
    <message>
        <source>One input must stay on. Switch another on first.</source>
        <translation>至少要保留一个输入。请先打开另一个。</translation>
    </message>
    <message>
        <source>How sure we can be of each weight: its 95% interval and its p-value. They need λ = 0.</source>
        <translation>每个权重有多可靠：它的 95% 置信区间和 p 值。需要 λ = 0。</translation>
    </message>
    <message>
        <source>What one more unit of each input multiplies the odds by, with its 95% interval. They need λ = 0.</source>
        <translation>每个输入增加一个单位时优势乘以多少，以及它的 95% 置信区间。需要 λ = 0。</translation>
    </message>
    <message>
        <source>Odds ratios</source>
        <translation>优势比</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>An export is under way, and quitting now would stop it.</source>
        <translation>正在导出，现在退出会中止导出。</translation>
    </message>
    <message>
        <source>Your unsaved work could not be kept, and quitting now would lose it. {reason}</source>
        <translation>未保存的内容无法留存，现在退出会丢失它。{reason}</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Underfitting</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>About right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>The threshold is {threshold}.</source>
        <translation>当前阈值为 {threshold}。</translation>
    </message>
    <message>
        <source>Scaling is off, which changes what λ does.</source>
        <translation>特征缩放已关闭，这会改变 λ 的作用。</translation>
    </message>
    <message>
        <source>It is too stiff to follow the pattern.</source>
        <translation>模型太僵硬，跟不上数据的规律。</translation>
    </message>
    <message>
        <source>It has learnt the noise in its training points.</source>
        <translation>模型学到了训练样本中的噪声。</translation>
    </message>
    <message>
        <source>No other degree or λ does clearly better.</source>
        <translation>没有别的多项式次数或 λ 明显更好。</translation>
    </message>
    <message>
        <source>It makes no training mistake, though it is less sure than it could be.</source>
        <translation>它在训练样本上没有出错，只是把握还不够大。</translation>
    </message>
    <message>
        <source>A line cannot bend to noise, but so few points do not hold it steady.</source>
        <translation>直线不会随噪声弯曲，但样本太少，它的位置不稳定。</translation>
    </message>
    <message>
        <source>It gets {score} in cross-validation.</source>
        <translation>交叉验证得分为 {score}。</translation>
    </message>
    <message>
        <source>In cross-validation it finds {found} of the {count} points of “{name}”.</source>
        <translation>在交叉验证中，“{name}”的 {count} 个样本它找出了 {found} 个。</translation>
    </message>
    <message>
        <source>A guess gets {score}.</source>
        <translation>瞎猜能得 {score}。</translation>
    </message>
    <message>
        <source>Moving the threshold would find more.</source>
        <translation>调整阈值可以找出更多。</translation>
    </message>
    <message>
        <source>{model} finds {found}.</source>
        <translation>{model} 能找出 {found} 个。</translation>
    </message>
    <message>
        <source>{model} gives truer probabilities.</source>
        <translation>{model} 给出的概率更准。</translation>
    </message>
    <message>
        <source>No clear pattern</source>
        <translation>没有明显的规律</translation>
    </message>
    <message>
        <source>Moving the threshold, in the Sigmoid tab, would find more.</source>
        <translation>在“Sigmoid”标签页中调整阈值可以找出更多。</translation>
    </message>
    <message>
        <source>In these columns, {count:,} rows equal an earlier row. Equal rows were left out together.</source>
        <translation>在这些列上，有 {count:,} 行与前面的某一行相同。相同的行被一起留出。</translation>
    </message>
    <message>
        <source>No degree or λ beats a guess by more than luck could.</source>
        <translation>任何多项式次数或 λ 胜过猜测的幅度，都可能只是运气。</translation>
    </message>
    <message>
        <source>{model} gets {score}.</source>
        <translation>{model} 能得 {score}。</translation>
    </message>
    <message>
        <source>Degree {degree}</source>
        <translation>多项式次数 {degree}</translation>
    </message>
    <message>
        <source>Degree {degree} with λ = {lam}</source>
        <translation>多项式次数 {degree}、λ = {lam}</translation>
    </message>
    <message>
        <source>your run</source>
        <translation>你的训练</translation>
    </message>
    <message>
        <source>{count} inputs off</source>
        <translation>关闭了 {count} 个输入</translation>
    </message>
    <message>
        <source>without {inputs}</source>
        <translation>不含 {inputs}</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>{degree} 次多项式</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>未缩放</translation>
    </message>
    <message>
        <source>{count} terms off</source>
        <translation>停用 {count} 项</translation>
    </message>
    <message>
        <source>start: {start}</source>
        <translation>初始值：{start}</translation>
    </message>
    <message>
        <source>{count} steps</source>
        <translation>{count} 步</translation>
    </message>
    <message>
        <source>all penalised</source>
        <translation>全部受惩罚</translation>
    </message>
    <message>
        <source>{count} penalised</source>
        <translation>{count} 项受惩罚</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Drag along the curve to move the threshold. The area under the curve is the chance that a point of class 1 scores higher than a point of class 0. Guessing gets 0.5, which is the dashed line.</source>
        <translation>沿曲线拖动可改变阈值。曲线下面积是类别 1 的点得分高于类别 0 的点的概率。瞎猜得到 0.5，即那条虚线。</translation>
    </message>
    <message>
        <source>{points}: area {area}</source>
        <translation>{points}：面积 {area}</translation>
    </message>
    <message>
        <source>{points}: no curve</source>
        <translation>{points}：无曲线</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真正例率</translation>
    </message>
    <message>
        <source>Each dot is a group of points with similar h, and its whisker is a 95% interval. Honest probabilities lie on the dashed line. A flatter line on unseen points means that the model is too sure of itself.</source>
        <translation>每个圆点是一组 h 相近的点，竖线是 95% 置信区间。可信的概率落在虚线上。未见过的点上的折线若更平，说明模型过于自信。</translation>
    </message>
    <message>
        <source>predicted P({name})</source>
        <translation>预测的 P({name})</translation>
    </message>
    <message>
        <source>share that is {name}</source>
        <translation>实际为 {name} 的比例</translation>
    </message>
    <message>
        <source>Pause to see the curve.</source>
        <translation>暂停后可看到曲线。</translation>
    </message>
    <message>
        <source>Calibration will appear here.</source>
        <translation>校准图将显示在这里。</translation>
    </message>
    <message>
        <source>Hold out points to test it.</source>
        <translation>留出一些点来检验。</translation>
    </message>
    <message>
        <source>{some} of {count}</source>
        <translation>{count} 个中 {some} 个</translation>
    </message>
    <message>
        <source>The ROC curve will appear here.</source>
        <translation>ROC 曲线将显示在这里。</translation>
    </message>
    <message>
        <source>threshold {threshold}</source>
        <translation>阈值 {threshold}</translation>
    </message>
    <message>
        <source>automatic α</source>
        <translation>自动 α</translation>
    </message>
    <message>
        <source>decay {decay}</source>
        <translation>衰减 {decay}</translation>
    </message>
    <message>
        <source>no decay</source>
        <translation>不衰减</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>Newton’s method</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Uses curvature: few, large steps.</source>
        <translation>利用曲率：步数少，步子大。</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Many small steps downhill.</source>
        <translation>沿下坡方向走许多小步。</translation>
    </message>
    <message>
        <source>Gradient ascent</source>
        <translation>梯度上升</translation>
    </message>
    <message>
        <source>The book’s summed form.</source>
        <translation>书中的求和形式。</translation>
    </message>
    <message>
        <source>Stochastic descent</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>One point or batch at a time.</source>
        <translation>每次只用一个点或一小批。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>Gathers speed along a valley.</source>
        <translation>沿着山谷逐渐加速。</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>A step size for each weight.</source>
        <translation>每个权重各有自己的步长。</translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation>L-BFGS</translation>
    </message>
    <message>
        <source>Learns curvature as it goes.</source>
        <translation>边走边估计曲率。</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>假设函数</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>判定边界</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Line {number} of {count}</source>
        <translation>第 {number} 行，共 {count} 行</translation>
    </message>
    <message>
        <source>The threshold is τ = {value}.</source>
        <translation>阈值为 τ = {value}。</translation>
    </message>
    <message>
        <source>Raw and scaled x have different θ.</source>
        <translation>原始的 x 和缩放后的 x 对应不同的 θ。</translation>
    </message>
    <message>
        <source>{line}, scaled x</source>
        <translation>{line}，缩放后的 x</translation>
    </message>
    <message>
        <source>{line}, raw x</source>
        <translation>{line}，原始的 x</translation>
    </message>
    <message>
        <source>Click a formula to see it alone, and again to see them all.</source>
        <translation>单击一个公式可单独查看，再次单击则显示全部。</translation>
    </message>
    <message>
        <source>All formulas</source>
        <translation>全部公式</translation>
    </message>
    <message>
        <source>The formulas for these settings, with their values.</source>
        <translation>当前设置下的公式及其数值。</translation>
    </message>
    <message>
        <source>One formula</source>
        <translation>单个公式</translation>
    </message>
    <message>
        <source>Show one formula, large. Choose this again for the next one.</source>
        <translation>放大显示一个公式。再选一次则显示下一个。</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>Where the gradient comes from, a line at a time.</source>
        <translation>逐行推导梯度。</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Take back the last line of the derivation.</source>
        <translation>收回推导的最后一行。</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Show the next line of the derivation.</source>
        <translation>显示推导的下一行。</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>The hypothesis, the cost, the gradient and the update, with their values.</source>
        <translation>假设函数、代价、梯度和更新公式，以及它们的数值。</translation>
    </message>
    <message>
        <source>Solves for θ in one step.</source>
        <translation>一步解出 θ。</translation>
    </message>
    <message>
        <source>Proximal Newton</source>
        <translation>近端牛顿法</translation>
    </message>
    <message>
        <source>Large steps, with exact zeros.</source>
        <translation>步子大，并能得到精确的零。</translation>
    </message>
    <message>
        <source>Steps downhill, then towards 0.</source>
        <translation>先下坡，再向 0 靠拢。</translation>
    </message>
    <message>
        <source>L2 (ridge)</source>
        <translation>L2（岭）</translation>
    </message>
    <message>
        <source>L1 (lasso)</source>
        <translation>L1（套索）</translation>
    </message>
    <message>
        <source>One-vs-rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax 回归</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>两个点簇</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>双月形</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Microchip ring</source>
        <translation>芯片质检环</translation>
    </message>
    <message>
        <source>Three blobs</source>
        <translation>三个点簇</translation>
    </message>
    <message>
        <source>Three spirals</source>
        <translation>三条螺旋</translation>
    </message>
    <message>
        <source>Four blobs</source>
        <translation>四个点簇</translation>
    </message>
    <message>
        <source>Fisher’s iris</source>
        <translation>Fisher 鸢尾花</translation>
    </message>
    <message>
        <source>Hours of study</source>
        <translation>学习时长</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>乳腺癌</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Noisy sine</source>
        <translation>带噪声的正弦</translation>
    </message>
    <message>
        <source>House prices</source>
        <translation>房价</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>The weight of the term {term}.</source>
        <translation>项 {term} 的权重。</translation>
    </message>
    <message>
        <source>A click places “{name}”.</source>
        <translation>点击会放置“{name}”。</translation>
    </message>
    <message>
        <source>Click the picture to add a point, and drag it to move it. Ctrl+Z takes it back.</source>
        <translation>点击图形可添加一个点，拖动可移动它。按 Ctrl+Z 可撤回。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Each marker is one example. Its place gives its inputs, and its shape and colour give its class.</source>
        <translation>每个标记是一个样例。它的位置表示输入，形状和颜色表示类别。</translation>
    </message>
    <message>
        <source>The background shows what the model believes: strong colour where it is sure, pale where it is not.</source>
        <translation>背景表示模型的判断：有把握的地方颜色深，没把握的地方颜色浅。</translation>
    </message>
    <message>
        <source>The dark line is the boundary. The model predicts one class on each side of it.</source>
        <translation>深色的线是边界。模型在它的两侧各预测一个类别。</translation>
    </message>
    <message>
        <source>A ring marks a point that the model gets wrong.</source>
        <translation>圆圈标出模型判断错的点。</translation>
    </message>
    <message>
        <source>Probability h</source>
        <translation>概率 h</translation>
    </message>
    <message>
        <source>The model answers “class 1” where h is at least this. It is usually 0.5.</source>
        <translation>h 不低于此值时，模型回答“类别 1”。它通常是 0.5。</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>The weights with the lowest cost. A run that has reached them has converged.</source>
        <translation>代价最低的权重。到达最优解的训练就是收敛了。</translation>
    </message>
    <message>
        <source>The numbers that make up the model. They give each point a score: z = θ₀ + θ₁·x₁ + θ₂·x₂.</source>
        <translation>构成模型的数。它们给每个点一个得分：z = θ₀ + θ₁·x₁ + θ₂·x₂。</translation>
    </message>
    <message>
        <source>The model’s belief that a point is of class 1. The sigmoid, an S-shaped curve, turns z into h.</source>
        <translation>模型认为某点属于类别 1 的把握。S 形的 sigmoid 曲线把 z 变成 h。</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>A class 0 that the model calls class 1. The opposite mistake is a miss.</source>
        <translation>被模型判为类别 1 的类别 0。相反的错误叫漏报。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Of the points that the model calls class 1, the share that really are.</source>
        <translation>在模型判为类别 1 的点中，真正属于类别 1 的比例。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Of the points that really are class 1, the share that the model finds.</source>
        <translation>在真正属于类别 1 的点中，被模型找出的比例。</translation>
    </message>
    <message>
        <source>Each training point has a loss, which says how wrong its h is. J is their mean, and training lowers it.</source>
        <translation>每个训练点都有一个损失，表示它的 h 错得多厉害。J 是损失的平均值，训练使它降低。</translation>
    </message>
    <message>
        <source>The method that changes the weights. Each iteration steps against the gradient, which is the slope of J.</source>
        <translation>改变权重的方法。每次迭代都朝梯度（即 J 的斜率）的反方向走一步。</translation>
    </message>
    <message>
        <source>How long each step is. Short steps are slow, and long ones jump past the optimum.</source>
        <translation>每一步的长度。步子太短会很慢，太长会跳过最优解。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>How much the boundary may bend. Degree 1 is a straight line. A higher one adds terms such as x₁².</source>
        <translation>边界可以弯曲的程度。多项式次数为 1 是直线。更高的会加入 x₁² 这样的项。</translation>
    </message>
    <message>
        <source>Regularisation λ</source>
        <translation>正则化 λ</translation>
    </message>
    <message>
        <source>A penalty on large weights. A larger λ gives a smoother, less sure model.</source>
        <translation>对大权重的惩罚。λ 越大，模型越平滑，也越不确定。</translation>
    </message>
    <message>
        <source>Unseen points</source>
        <translation>未见过的点</translation>
    </message>
    <message>
        <source>Points that the model was not trained on: fresh, held-out or test points. Only they show how good it is.</source>
        <translation>没有用来训练模型的点：新样本、留出点或测试点。只有它们能说明模型有多好。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Training five times, each time without a fifth of the points, and testing on that fifth.</source>
        <translation>训练五次，每次去掉五分之一的点，再用这五分之一来测试。</translation>
    </message>
    <message>
        <source>The model is too stiff for the pattern. It does badly even on its training points.</source>
        <translation>模型太僵硬，跟不上规律。它在训练点上也表现不好。</translation>
    </message>
    <message>
        <source>The model has learnt the noise. It does well on its training points, and worse on unseen ones.</source>
        <translation>模型学到了噪声。它在训练点上表现好，在未见过的点上却较差。</translation>
    </message>
    <message>
        <source>What the picture shows</source>
        <translation>图中画的是什么</translation>
    </message>
    <message>
        <source>The words</source>
        <translation>常用词</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Penalised terms</source>
        <translation>受惩罚的项</translation>
    </message>
    <message>
        <source>Decay of α</source>
        <translation>α 的衰减</translation>
    </message>
    <message>
        <source>Scale features</source>
        <translation>特征缩放</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化算法</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Shuffle each pass</source>
        <translation>每轮打乱顺序</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>迭代上限</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Choose this answer, and then press Check.</source>
        <translation>选择这个答案，然后按“检查”。</translation>
    </message>
    <message>
        <source>Type a number, and press Enter.</source>
        <translation>输入一个数，然后按 Enter。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Hand in your answer, and see how it went. (Enter)</source>
        <translation>提交你的答案，看看结果如何。(Enter)</translation>
    </message>
    <message>
        <source>Get a nudge in the right direction.</source>
        <translation>得到一点提示。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示给我看</translation>
    </message>
    <message>
        <source>See one way to do it.</source>
        <translation>看一种做法。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.25 or 1/4.</source>
        <translation>请输入一个数，例如 0.25 或 1/4。</translation>
    </message>
    <message>
        <source>Your last try</source>
        <translation>你的上一次尝试</translation>
    </message>
    <message>
        <source>One way to do it</source>
        <translation>一种做法</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>完成了</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对了</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还没有达到</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>To earn the tick, press Another and solve that one by yourself.</source>
        <translation>想得到对勾，请换一题并独立完成。</translation>
    </message>
    <message>
        <source>To try again with new data, press Another below.</source>
        <translation>想用新数据再试一次，请点下方的“再来一题”。</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>全一</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Chosen θ</source>
        <translation>指定的 θ</translation>
    </message>
    <message>
        <source>Stop making the map</source>
        <translation>停止生成全景图</translation>
    </message>
    <message>
        <source>Make the map and the verdict</source>
        <translation>生成全景图并给出结论</translation>
    </message>
    <message>
        <source>Try the better model</source>
        <translation>试试更好的模型</translation>
    </message>
    <message>
        <source>Set the degree and λ that the verdict suggests. Undo takes it back.</source>
        <translation>改用结论所建议的多项式次数和 λ。可以撤销。</translation>
    </message>
    <message>
        <source>Cross-validate every degree and λ. With this much data that can take minutes.</source>
        <translation>对每个多项式次数和 λ 做交叉验证。数据量这么大时可能需要几分钟。</translation>
    </message>
    <message>
        <source>Stop cross-validating.</source>
        <translation>停止交叉验证。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>代价曲面</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>petal length</source>
        <translation>花瓣长度</translation>
    </message>
    <message>
        <source>petal width</source>
        <translation>花瓣宽度</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>hours of study</source>
        <translation>学习时长</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>不及格</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>及格</translation>
    </message>
    <message>
        <source>benign</source>
        <translation>良性</translation>
    </message>
    <message>
        <source>malignant</source>
        <translation>恶性</translation>
    </message>
    <message>
        <source>size</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>全景图</translation>
    </message>
    <message>
        <source>By λ</source>
        <translation>按 λ</translation>
    </message>
    <message>
        <source>By degree</source>
        <translation>按多项式次数</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>按样本数</translation>
    </message>
    <message>
        <source>That is fixed in this challenge. Use the controls that it gives you.</source>
        <translation>这一项在本挑战中是固定的。请使用挑战提供的控件。</translation>
    </message>
    <message>
        <source>That attempt was made on other data.</source>
        <translation>那次尝试是在其他数据上做的。</translation>
    </message>
    <message>
        <source>There can be at most {limit} classes.</source>
        <translation>最多只能有 {limit} 个类别。</translation>
    </message>
    <message>
        <source>Classification needs at least two classes, so this one stays.</source>
        <translation>分类至少需要两个类别，因此不能删除这一类。</translation>
    </message>
    <message>
        <source>There can be at most {limit:,} points.</source>
        <translation>最多只能有 {limit:,} 个样本点。</translation>
    </message>
    <message>
        <source>There can be at most {limit} inputs, and there are {count}.</source>
        <translation>最多只能有 {limit} 个输入，而现在有 {count} 个。</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>类别必须有名称。</translation>
    </message>
    <message>
        <source>There is already a class named “{name}”.</source>
        <translation>已经有名为“{name}”的类别。</translation>
    </message>
    <message>
        <source>{setting} must be from {low:,} to {high:,}, not {value}.</source>
        <translation>{setting} 必须在 {low:,} 到 {high:,} 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>There are no points to train on yet.</source>
        <translation>还没有可供训练的样本点。</translation>
    </message>
    <message>
        <source>Every point is of class “{name}”. Add points of a second class.</source>
        <translation>所有点都属于类别“{name}”，请添加另一类的点。</translation>
    </message>
    <message>
        <source>Every point is held out. Hold out fewer, or add points.</source>
        <translation>所有点都被留出了。请减少留出比例，或添加样本点。</translation>
    </message>
    <message>
        <source>Every point of class “{name}” is held out. Hold out fewer, or add points.</source>
        <translation>类别“{name}”的点全被留出了。请减少留出比例，或添加样本点。</translation>
    </message>
    <message>
        <source>At degree {degree} the raw terms are too large to compute. Scale the features.</source>
        <translation>多项式次数为 {degree} 时，未缩放的项过大，无法计算。请启用特征缩放。</translation>
    </message>
    <message>
        <source>The starting θ is too large to compute a cost. Start from smaller weights.</source>
        <translation>初始 θ 过大，无法计算代价。请从较小的权重开始。</translation>
    </message>
    <message>
        <source>The normal equation solves regression only. To classify, use Newton’s method.</source>
        <translation>正规方程只能求解回归问题，分类请用牛顿法。</translation>
    </message>
    <message>
        <source>This optimizer needs a smooth cost, and L1 has a corner at 0. Use Newton’s method, gradient descent, gradient ascent or stochastic descent.</source>
        <translation>这个优化器要求代价光滑，而 L1 在 0 处有尖角。请改用牛顿法、梯度下降、梯度上升或随机梯度下降。</translation>
    </message>
    <message>
        <source>With this many weights, at most {limit:,} iterations can be recorded.</source>
        <translation>权重这么多时，最多只能记录 {limit:,} 次迭代。</translation>
    </message>
    <message>
        <source>The test data has points of class “{name}”, and the training data has none. Add some.</source>
        <translation>测试数据中有类别“{name}”的点，而训练数据中没有。请添加一些。</translation>
    </message>
    <message>
        <source>Degree {degree} would make {count:,} terms, and the limit is {limit}. Use degree {highest}, or switch inputs off.</source>
        <translation>多项式次数为 {degree} 时会有 {count:,} 项，而上限是 {limit}。请改用多项式次数 {highest}，或关闭一些输入。</translation>
    </message>
    <message>
        <source>{count:,} terms need too much memory: with {rows:,} points the limit is {limit}. Switch inputs off.</source>
        <translation>{count:,} 项需要的内存太多：有 {rows:,} 个点时上限是 {limit} 项。请关闭一些输入。</translation>
    </message>
    <message>
        <source>Softmax solves for all classes at once, so here it allows {limit} terms, not {count}. Use fewer terms, or one-vs-rest.</source>
        <translation>Softmax 同时求解所有类别，因此这里最多允许 {limit} 项，而不是 {count} 项。请减少项数，或改用一对其余。</translation>
    </message>
    <message>
        <source>These inputs make {count:,} terms, and the limit is {limit}. Leave out one that has many categories.</source>
        <translation>这些输入会产生 {count:,} 项，而上限是 {limit}。请去掉一个取值很多的输入。</translation>
    </message>
    <message>
        <source>The test data needs one column named “{name}”, as the training data has.</source>
        <translation>测试数据需要和训练数据一样，有且只有一列名为“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” holds numbers, but in the test data it holds “{value}”.</source>
        <translation>“{name}”应为数值，但在测试数据中出现了“{value}”。</translation>
    </message>
    <message>
        <source>The test data has a class “{name}” that the training data does not have.</source>
        <translation>测试数据中有训练数据没有的类别“{name}”。</translation>
    </message>
    <message>
        <source>The test data has no row whose categories all occur in the training data.</source>
        <translation>测试数据中没有哪一行的取值全都在训练数据中出现过。</translation>
    </message>
    <message>
        <source>“{name}” cannot be used as test data. {reason}</source>
        <translation>“{name}”不能用作测试数据。{reason}</translation>
    </message>
    <message>
        <source>A case needs one value for each input ({names}). That is {needed}, not {count}.</source>
        <translation>每个输入（{names}）都需要一个值，共 {needed} 个，而不是 {count} 个。</translation>
    </message>
    <message>
        <source>“{name}” must be a number, not “{text}”.</source>
        <translation>“{name}”必须是数字，而不是“{text}”。</translation>
    </message>
    <message>
        <source>“{name}” must be from −{limit:g} to {limit:g}.</source>
        <translation>“{name}”必须在 −{limit:g} 到 {limit:g} 之间。</translation>
    </message>
    <message>
        <source>“{name}” has no category “{text}”. It has: {levels}.</source>
        <translation>“{name}”没有取值“{text}”。它的取值有：{levels}。</translation>
    </message>
    <message>
        <source>{symbol} holds categories. Give each its own term, as in 2 [{symbol} = {level}].</source>
        <translation>{symbol} 是分类变量。请为每个取值单独写一项，如 2 [{symbol} = {level}]。</translation>
    </message>
    <message>
        <source>“{text}” is not a number or a term. Type θ as −3, 1, 1 or as −1 + x1^2 + x2^2.</source>
        <translation>“{text}”既不是数字，也不是多项式的项。请按 −3, 1, 1 或 −1 + x1^2 + x2^2 的形式输入 θ。</translation>
    </message>
    <message>
        <source>A list needs one weight for each term ({examples}, …), but this one has {count}. Or type a formula, such as {formula}</source>
        <translation>列表中每一项（{examples}, …）都要有一个权重，而这个列表有 {count} 个。也可以输入公式，例如 {formula}</translation>
    </message>
    <message>
        <source>A term can be of degree {limit} at most.</source>
        <translation>每一项的次数最高为 {limit}。</translation>
    </message>
    <message>
        <source>Too few points to cross-validate. Each class needs {needed} to train on, and “{name}” has {count}.</source>
        <translation>样本太少，无法交叉验证。每个类别需要 {needed} 个训练样本，而“{name}”只有 {count} 个。</translation>
    </message>
    <message>
        <source>Too few points to cross-validate: {count} of the {needed} needed.</source>
        <translation>样本太少，无法交叉验证：需要 {needed} 个，现有 {count} 个。</translation>
    </message>
    <message>
        <source>At most {limit} runs can be pinned. Remove one first.</source>
        <translation>最多只能固定 {limit} 次训练，请先移除一个。</translation>
    </message>
    <message>
        <source>A file can hold {limit:,} scenes at most. Start another file for this one.</source>
        <translation>一个文件最多包含 {limit:,} 个场景。请为这个场景另建文件。</translation>
    </message>
    <message>
        <source>A scene can have {limit} steps at most. Go on in a new scene.</source>
        <translation>一个场景最多有 {limit} 步。请在新场景中继续。</translation>
    </message>
    <message>
        <source>A picture can have {limit} marks at most. Remove one first.</source>
        <translation>一幅图最多有 {limit} 个标记。请先移除一个。</translation>
    </message>
    <message>
        <source>A step cannot change the points. Keep or undo that change first.</source>
        <translation>步骤不能改变点。请先保留或撤销那项改动。</translation>
    </message>
    <message>
        <source>There is no scene {number}: the file has {count}.</source>
        <translation>没有场景 {number}：此文件共有 {count} 个场景。</translation>
    </message>
    <message>
        <source>“{path}” could not be written: {reason}. Nothing on disk was changed.</source>
        <translation>无法写入“{path}”：{reason}。磁盘上的内容未作任何更改。</translation>
    </message>
    <message>
        <source>“{name}” has been changed by another window or program.</source>
        <translation>“{name}”已被另一个窗口或程序修改。</translation>
    </message>
    <message>
        <source>“{name}” is too long for a .logit file.</source>
        <translation>“{name}”太长，.logit 文件无法容纳。</translation>
    </message>
    <message>
        <source>This work keeps stopping without an answer, and the cause is not known.</source>
        <translation>这项任务反复中止且没有结果，原因不明。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Use fewer points, or close other programs.</source>
        <translation>内存不足。请减少点数，或关闭其他程序。</translation>
    </message>
    <message>
        <source>“{path}” cannot be read: {reason}.</source>
        <translation>无法读取“{path}”：{reason}。</translation>
    </message>
    <message>
        <source>This is not a Logit Lab file, or it is damaged: {reason}</source>
        <translation>这不是 Logit Lab 文件，或文件已损坏：{reason}</translation>
    </message>
    <message>
        <source>This file is from a newer Logit Lab (format {version}; this one reads {known}). Update to open it.</source>
        <translation>此文件来自更新版本的 Logit Lab（格式 {version}，当前版本支持格式 {known}）。请升级后再打开。</translation>
    </message>
    <message>
        <source>A .logit file can be {limit} MB at most. Keep fewer scenes or points.</source>
        <translation>.logit 文件最大为 {limit} MB，请减少场景或样本点。</translation>
    </message>
    <message>
        <source>Scene {number} of this file is damaged: {reason}</source>
        <translation>此文件的场景 {number} 已损坏：{reason}</translation>
    </message>
    <message>
        <source>{setting} must be a number, not “{text}”.</source>
        <translation>{setting} 必须是数字，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{setting} must be a whole number, not “{text}”.</source>
        <translation>{setting} 必须是整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>The sample “{name}” is for --task {task}.</source>
        <translation>示例数据“{name}”适用于 --task {task}。</translation>
    </message>
    <message>
        <source>Cannot export “{name}”: its name must end in one of {known}.</source>
        <translation>无法导出“{name}”：文件名必须以 {known} 之一结尾。</translation>
    </message>
    <message>
        <source>“{name}” is the file being read. Export under another name.</source>
        <translation>“{name}”正是要读取的文件，请换一个文件名导出。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --json and --export work without one.</source>
        <translation>没有可用于打开窗口的显示环境。--json 和 --export 无需显示环境即可使用。</translation>
    </message>
    <message>
        <source>Qt cannot start: {reason}. On Debian or Ubuntu, run: sudo apt install {packages}</source>
        <translation>Qt 无法启动：{reason}。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>Something went wrong, but your work is safe: {reason}</source>
        <translation>出错了，但你的工作没有丢失：{reason}</translation>
    </message>
    <message>
        <source>There is no file “{path}”.</source>
        <translation>文件“{path}”不存在。</translation>
    </message>
    <message>
        <source>“{path}” is a folder. Choose a file inside it.</source>
        <translation>“{path}”是文件夹，请选择其中的文件。</translation>
    </message>
    <message>
        <source>Permission to read “{path}” is denied, or another program has locked it.</source>
        <translation>没有读取“{path}”的权限，或它已被其他程序锁定。</translation>
    </message>
    <message>
        <source>This is not a text table. Save it as CSV in UTF-8, or as an .xlsx workbook.</source>
        <translation>这不是文本表格。请另存为 UTF-8 编码的 CSV 或 .xlsx 工作簿。</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>The workbook is damaged, has a password, or is not really a workbook. Save it again, or as CSV.</source>
        <translation>工作簿已损坏、设有密码，或者其实不是工作簿。请重新保存，或另存为 CSV。</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{encoding}”. Choose another one.</source>
        <translation>无法用编码“{encoding}”读取这个文件。请换一种编码。</translation>
    </message>
    <message>
        <source>The formulas in this workbook, such as the one in {cell}, have no saved values. Open it in a spreadsheet program and save it again.</source>
        <translation>这个工作簿中的公式（如 {cell} 中的公式）没有保存计算结果。请用电子表格程序打开后重新保存。</translation>
    </message>
    <message>
        <source>The .mat file is damaged. Save it again, or get a new copy.</source>
        <translation>此 .mat 文件已损坏。请重新保存，或另取一份。</translation>
    </message>
    <message>
        <source>A .mat file must hold a matrix X and a vector y, with one number in y for each row of X. In MATLAB or Octave, write it with: save -v7 data.mat X y</source>
        <translation>.mat 文件必须包含矩阵 X 和向量 y，X 的每一行对应 y 中的一个数。在 MATLAB 或 Octave 中可以这样写出：save -v7 data.mat X y</translation>
    </message>
    <message>
        <source>This file is in the sparse {format} format. Save it as CSV, with every value written out.</source>
        <translation>这个文件是稀疏的 {format} 格式。请另存为 CSV，并写出每一个值。</translation>
    </message>
    <message>
        <source>The table is larger than the limit of {limit} MB. Keep fewer rows or columns.</source>
        <translation>表格超过了 {limit} MB 的上限，请减少行数或列数。</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows. Keep a sample of them.</source>
        <translation>表格超过了 {limit:,} 行的上限，请只保留一部分。</translation>
    </message>
    <message>
        <source>The table is wider than the limit of {limit:,} columns. Keep fewer, with one row to a line.</source>
        <translation>表格超过了 {limit:,} 列的上限。请减少列数，并且每行只放一条记录。</translation>
    </message>
    <message>
        <source>The table is empty: it has no rows of data.</source>
        <translation>表格是空的：没有任何数据行。</translation>
    </message>
    <message>
        <source>Only one column was found. Give at least two, separated by commas, semicolons, tabs or spaces.</source>
        <translation>只找到一列。请至少提供两列，用逗号、分号、制表符或空格分隔。</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is not closed. Close or remove it.</source>
        <translation>第 {line} 行的引号没有闭合，请补全或删除。</translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the table has {expected} columns. Name every column, and put quotes round any value that contains the separator.</source>
        <translation>第 {line} 行有 {count} 个单元格，而表格有 {expected} 列。请为每一列命名，并给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>There is no column “{column}”. Give a number from 1 to {count}, or one of: {known}.</source>
        <translation>没有“{column}”这一列。请给出 1 到 {count} 之间的列号，或以下列名之一：{known}。</translation>
    </message>
    <message>
        <source>Several columns are called “{column}”. Give the column&apos;s number instead.</source>
        <translation>有多列都叫“{column}”，请改用列号。</translation>
    </message>
    <message>
        <source>There are {count} names, but the table has {expected} columns.</source>
        <translation>给出了 {count} 个列名，但表格只有 {expected} 列。</translation>
    </message>
    <message>
        <source>Column “{column}” is chosen twice. Choose a different one for each role.</source>
        <translation>“{column}”列被选了两次，请为每种用途选择不同的列。</translation>
    </message>
    <message>
        <source>No column is chosen as an input. Identifiers, dates and constants are used only if you choose them.</source>
        <translation>没有选任何列作为输入。编号、日期和常数只有在你选中时才会使用。</translation>
    </message>
    <message>
        <source>There are {count:,} inputs, and the limit is {limit}. Choose fewer, or use principal components.</source>
        <translation>现在有 {count:,} 个输入，而上限是 {limit} 个。请少选一些，或使用主成分。</translation>
    </message>
    <message>
        <source>The second table needs the same {count} columns as the training data. It does not have: {columns}.</source>
        <translation>第二张表格需要和训练数据相同的 {count} 列。它缺少：{columns}。</translation>
    </message>
    <message>
        <source>A second table cannot be scored on principal components. Use the columns themselves as inputs.</source>
        <translation>不能在主成分上给第二张表格评分。请直接用各列作为输入。</translation>
    </message>
    <message>
        <source>No row can be used with these columns. {reason}</source>
        <translation>选用这些列时，没有一行可用。{reason}</translation>
    </message>
    <message>
        <source>Line {line}: {reason} Correct the cell, or empty it.</source>
        <translation>第 {line} 行：{reason}请改正或清空该单元格。</translation>
    </message>
    <message>
        <source>Column “{column}” has {count:,} different values, and the limit is {limit} categories. Choose another column.</source>
        <translation>列“{column}”有 {count:,} 个不同的值，而上限是 {limit} 个取值。请选择其他列。</translation>
    </message>
    <message>
        <source>The counts add up to more than the limit of {limit:,} points.</source>
        <translation>计数之和超过了 {limit:,} 个点的上限。</translation>
    </message>
    <message>
        <source>Class 1 can be chosen only of two classes, which “{column}” does not hold.</source>
        <translation>只有恰好两个类别时才能指定类别 1，而“{column}”并非如此。</translation>
    </message>
    <message>
        <source>There is no class “{value}”. The classes are “{first}” and “{second}”.</source>
        <translation>没有类别“{value}”。现有类别是“{first}”和“{second}”。</translation>
    </message>
    <message>
        <source>A title or a note above the table.</source>
        <translation>表格上方的标题或说明。</translation>
    </message>
    <message>
        <source>A comment.</source>
        <translation>注释。</translation>
    </message>
    <message>
        <source>A summary of other rows, such as a total.</source>
        <translation>其他行的汇总，例如合计。</translation>
    </message>
    <message>
        <source>The header again.</source>
        <translation>重复的表头。</translation>
    </message>
    <message>
        <source>Too few cells, and nothing shows which one is missing.</source>
        <translation>单元格太少，且无法看出缺的是哪一个。</translation>
    </message>
    <message>
        <source>Column “{column}” has no value.</source>
        <translation>“{column}”列没有值。</translation>
    </message>
    <message>
        <source>“{value}” in column “{column}” is not a number.</source>
        <translation>“{column}”列中的“{value}”不是数字。</translation>
    </message>
    <message>
        <source>“{value}” may be in another unit than the rest of “{column}”. Write % in all of its cells or in none.</source>
        <translation>“{value}”的单位可能与“{column}”列的其他值不同。请在该列所有单元格中都写 %，或都不写。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is too large.</source>
        <translation>“{column}”中的“{value}”太大。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a count, which is a whole number from 0.</source>
        <translation>“{column}”中的“{value}”不是计数：计数应为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is more than the trials.</source>
        <translation>“{column}”中的“{value}”大于试验次数。</translation>
    </message>
    <message>
        <source>The count in “{column}” is 0.</source>
        <translation>“{column}”中的计数为 0。</translation>
    </message>
    <message>
        <source>“{column}” could also be the target.</source>
        <translation>“{column}”也可能是目标。</translation>
    </message>
    <message>
        <source>The numbers in “{column}” could be classes or amounts.</source>
        <translation>“{column}”中的数字可能是类别，也可能是数量。</translation>
    </message>
    <message>
        <source>“{column}” could hold counts or trials, but it is used as an input.</source>
        <translation>“{column}”可能是计数或试验次数，但现在被用作输入。</translation>
    </message>
    <message>
        <source>The first row is read as a point, but it could hold names.</source>
        <translation>第一行被读作一个点，但它也可能是列名。</translation>
    </message>
    <message>
        <source>The first row is read as names, but it could be a point.</source>
        <translation>第一行被读作列名，但它也可能是一个点。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is read as {number}, but it could be a decimal.</source>
        <translation>“{column}”中的“{value}”被读作 {number}，但它也可能是小数。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is read as a decimal, but it could be thousands.</source>
        <translation>“{column}”中的“{value}”被读作小数，但其中的符号也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>“{value}” in column “{column}” could be a decimal or thousands. Write such numbers with a fourth decimal, or without the mark.</source>
        <translation>“{column}”列中的“{value}”可能是小数，也可能带千位分隔符。请给这类数字写上第四位小数，或去掉分隔符。</translation>
    </message>
    <message>
        <source>In “{column}”, these spellings are read as one value: {values}</source>
        <translation>“{column}”中的这些写法被读作同一个值：{values}</translation>
    </message>
    <message>
        <source>In “{column}”, these spellings are kept apart: {values}</source>
        <translation>“{column}”中的这些写法被当作不同的值：{values}</translation>
    </message>
    <message>
        <source>Class “{name}” is lost: all of its rows go because of column “{column}”.</source>
        <translation>类别“{name}”将会消失：它的所有行都因“{column}”列而无法使用。</translation>
    </message>
    <message>
        <source>“{column}” alone predicts “{target}” perfectly. Check that it does not give the answer away.</source>
        <translation>仅凭“{column}”就能完全预测“{target}”。请检查它是否泄露了答案。</translation>
    </message>
    <message>
        <source>“{value}” occurs only once in “{column}”. It could be a typing error.</source>
        <translation>“{value}”在“{column}”中只出现一次，可能是笔误。</translation>
    </message>
    <message>
        <source>{value} in “{column}” is used as a number, but it could mean a missing value.</source>
        <translation>“{column}”中的 {value} 被当作数字使用，但它也可能表示缺失值。</translation>
    </message>
    <message>
        <source>The file marks it as not for use.</source>
        <translation>文件把它标记为不使用。</translation>
    </message>
    <message>
        <source>Its row weights are not used.</source>
        <translation>不使用其中的行权重。</translation>
    </message>
    <message>
        <source>It marks the training rows.</source>
        <translation>它标记的是训练行。</translation>
    </message>
    <message>
        <source>It is the same in every row.</source>
        <translation>它在每一行都相同。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>此列是空的。</translation>
    </message>
    <message>
        <source>It holds dates, units or words among numbers.</source>
        <translation>此列含有日期、单位，或数字中夹有文字。</translation>
    </message>
    <message>
        <source>Its gaps would cost too many rows.</source>
        <translation>此列的空缺会损失太多行。</translation>
    </message>
    <message>
        <source>It holds identifiers or codes.</source>
        <translation>它是编号或代码。</translation>
    </message>
    <message>
        <source>It counts the rows.</source>
        <translation>它是行号。</translation>
    </message>
    <message>
        <source>Principal components need two or more columns of numbers besides the target.</source>
        <translation>主成分分析要求除目标列之外至少有两个数值列。</translation>
    </message>
    <message>
        <source>Column “{column}” holds text, such as “{value}” on line {line}, but a regression target or a principal component needs numbers. Choose another column.</source>
        <translation>“{column}”列含有文本（如第 {line} 行的“{value}”），而回归目标和主成分都需要数字。请改选其他列。</translation>
    </message>
    <message>
        <source>Column “{column}” has {count:,} different values, and the limit is {limit} classes. Choose another target, or regression.</source>
        <translation>“{column}”列有 {count:,} 个不同的值，而类别最多只能有 {limit} 个。请改选目标列，或改用回归。</translation>
    </message>
    <message>
        <source>Use automatic α</source>
        <translation>使用自动 α</translation>
    </message>
    <message>
        <source>θ is yours to set. No optimizer is running.</source>
        <translation>θ 由你来定，没有优化器在运行。</translation>
    </message>
    <message>
        <source>Training: {count} iterations so far…</source>
        <translation>正在训练：已迭代 {count} 次…</translation>
    </message>
    <message>
        <source>Unfinished: the cost bounces, {gap} above the optimum.</source>
        <translation>未收敛：代价上下振荡，比最优解高 {gap}。</translation>
    </message>
    <message>
        <source>Unfinished: the cost is {gap} above the optimum.</source>
        <translation>未收敛：代价比最优解高 {gap}。</translation>
    </message>
    <message>
        <source>Converged in one step.</source>
        <translation>一步即收敛。</translation>
    </message>
    <message>
        <source>Converged in {count} iterations.</source>
        <translation>迭代 {count} 次后收敛。</translation>
    </message>
    <message>
        <source>The terms that are not penalised separate these points, so their weights could grow for ever.</source>
        <translation>不受惩罚的那些项就能把这些点完全分开，所以它们的权重可以无限增大。</translation>
    </message>
    <message>
        <source>Penalise every term</source>
        <translation>惩罚每一项</translation>
    </message>
    <message>
        <source>Set λ = 0.1</source>
        <translation>设 λ = 0.1</translation>
    </message>
    <message>
        <source>Use Newton’s method</source>
        <translation>改用牛顿法</translation>
    </message>
    <message>
        <source>Diverged: the cost grew without bound.</source>
        <translation>已发散：代价无限增大。</translation>
    </message>
    <message>
        <source>Diverged: α = {alpha} is too large, so each step overshoots further.</source>
        <translation>已发散：α = {alpha} 过大，每一步都冲得更远。</translation>
    </message>
    <message>
        <source>Let α decay</source>
        <translation>让 α 衰减</translation>
    </message>
    <message>
        <source>Run longer</source>
        <translation>延长训练</translation>
    </message>
    <message>
        <source>Unfinished: the optimum is too extreme to find.</source>
        <translation>未收敛：最优解过于极端，无法求出。</translation>
    </message>
    <message>
        <source>Raise λ</source>
        <translation>增大 λ</translation>
    </message>
    <message>
        <source>Hold out none</source>
        <translation>不留出样本</translation>
    </message>
    <message>
        <source>Start from zeros</source>
        <translation>从全零开始</translation>
    </message>
    <message>
        <source>Use that limit</source>
        <translation>使用该上限</translation>
    </message>
    <message>
        <source>Use one-vs-rest</source>
        <translation>改用一对其余</translation>
    </message>
    <message>
        <source>Lower the degree</source>
        <translation>降低多项式次数</translation>
    </message>
    <message>
        <source>Converged: the cost has been at its optimum since iteration {number}.</source>
        <translation>已收敛：从第 {number} 次迭代起，代价一直处于最优值。</translation>
    </message>
    <message>
        <source>{columns} repeat each other, so other weights would fit just as well.</source>
        <translation>{columns} 彼此重复，因此换一组权重也能拟合得一样好。</translation>
    </message>
    <message>
        <source>{columns} sets some points apart perfectly, so a weight could grow for ever.</source>
        <translation>{columns} 把一些样本完全分开了，因此有权重会无限增大。</translation>
    </message>
    <message>
        <source>Each of {columns} sets some points apart perfectly, so weights could grow for ever.</source>
        <translation>{columns} 各自都把一些样本完全分开了，因此有权重会无限增大。</translation>
    </message>
    <message>
        <source>A boundary sets some of the points apart perfectly, so the weights could grow for ever.</source>
        <translation>有一条边界能把一部分点完全分出来，因此权重可以无限增大。</translation>
    </message>
    <message>
        <source>A boundary separates these points perfectly, so the weights could grow for ever.</source>
        <translation>有一条边界能完全分开这些点，因此权重可以无限增大。</translation>
    </message>
    <message>
        <source>A line separates these points perfectly, so the weights could grow for ever.</source>
        <translation>一条直线就能完全分开这些点，因此权重可以无限增大。</translation>
    </message>
    <message>
        <source>A curve separates these points perfectly, so the weights could grow for ever.</source>
        <translation>一条曲线就能完全分开这些点，因此权重可以无限增大。</translation>
    </message>
    <message>
        <source>Boundaries separate all the classes perfectly, so the weights could grow for ever.</source>
        <translation>边界把所有类别完全分开，因此权重可以无限增大。</translation>
    </message>
    <message>
        <source>A boundary separates {names} from the rest, so those weights could grow for ever.</source>
        <translation>有边界能把 {names} 与其余类别完全分开，因此相应的权重可以无限增大。</translation>
    </message>
    <message>
        <source>Classification predicts a class, and regression a number. Each keeps its own points.</source>
        <translation>分类预测类别，回归预测数值。两种任务各自保留自己的样本点。</translation>
    </message>
    <message>
        <source>Built-in data. Loading keeps your settings, and Undo brings your points back.</source>
        <translation>内置数据。载入时保留当前设置，撤销即可找回你的样本点。</translation>
    </message>
    <message>
        <source>More points leave a flexible model less room to overfit.</source>
        <translation>样本越多，灵活的模型就越难过拟合。</translation>
    </message>
    <message>
        <source>How far points stray from their true pattern. An overfit model learns the noise.</source>
        <translation>样本点偏离真实规律的程度。过拟合的模型会把噪声也学进去。</translation>
    </message>
    <message>
        <source>One-vs-rest trains a classifier for each class on its own. Softmax trains all the classes together, so that their probabilities add up to 1.</source>
        <translation>一对其余为每个类别单独训练一个分类器。Softmax 把所有类别一起训练，使它们的概率之和为 1。</translation>
    </message>
    <message>
        <source>The highest power of the inputs. Too low cannot follow the pattern; too high follows the noise.</source>
        <translation>输入的最高幂次。太低跟不上规律，太高则会追随噪声。</translation>
    </message>
    <message>
        <source>The strength of a penalty on large weights, which must then earn their keep. θ₀ is never penalised. The same λ acts differently with scaling on and off.</source>
        <translation>对大权重的惩罚力度：权重必须确实有用才能保留。θ₀ 从不受惩罚。特征缩放开启与关闭时，同一个 λ 的作用不同。</translation>
    </message>
    <message>
        <source>L2 adds λ/(2m)·Σθⱼ² to the cost, and shrinks every weight. L1 adds λ/m·Σ|θⱼ|, and sets some to exactly 0. With scaling on, these are the weights of the scaled terms.</source>
        <translation>L2 给代价加上 λ/(2m)·Σθⱼ²，使每个权重收缩。L1 加上 λ/m·Σ|θⱼ|，使一些权重恰好为 0。启用缩放时，指的是缩放后各项的权重。</translation>
    </message>
    <message>
        <source>λ can act on only some terms. Penalise x³ and x⁴ heavily, and a quartic becomes a parabola.</source>
        <translation>λ 可以只作用于部分项。重罚 x³ 和 x⁴，四次曲线就会变成抛物线。</translation>
    </message>
    <message>
        <source>Update t uses α / (1 + decay · t). Shrinking steps let stochastic descent settle. Try 0.01.</source>
        <translation>第 t 次更新使用 α / (1 + 衰减 · t)。步长逐渐变小，随机梯度下降才能稳定下来。可以试试 0.01。</translation>
    </message>
    <message>
        <source>Gives every term mean 0 and deviation 1, so that descent runs straight. Textbooks leave it off.</source>
        <translation>把每一项变为均值 0、标准差 1，使梯度下降少走弯路。教科书中的例子不做缩放。</translation>
    </message>
    <message>
        <source>A share of each class, drawn hollow, that is scored but never trained on.</source>
        <translation>从每一类中留出一部分（画成空心），只用于评分，不参与训练。</translation>
    </message>
    <message>
        <source>How θ is moved towards the lowest cost. All aim at the same optimum; not all get there.</source>
        <translation>把 θ 移向最低代价的方法。各种算法的目标是同一个最优解，但未必都能到达。</translation>
    </message>
    <message>
        <source>The size of a step. Too small crawls; too large overshoots. Empty it for a safe automatic one.</source>
        <translation>每一步的大小。太小则缓慢爬行，太大则冲过头。留空则自动选用安全的值。</translation>
    </message>
    <message>
        <source>How many points each step looks at. Fewer are quicker, but noisier.</source>
        <translation>每一步使用多少个样本点。越少越快，但噪声越大。</translation>
    </message>
    <message>
        <source>Deals the points in a new order on every pass over them.</source>
        <translation>每遍历一轮，都重新打乱样本点的顺序。</translation>
    </message>
    <message>
        <source>The most updates of θ. Stopping early can hide overfitting.</source>
        <translation>θ 最多更新多少次。提前停止可能掩盖过拟合。</translation>
    </message>
    <message>
        <source>θ at iteration 0. The cost is convex, so the start changes the path but not the optimum.</source>
        <translation>第 0 次迭代时的 θ。代价函数是凸的，所以初始值只改变路径，不改变最优解。</translation>
    </message>
    <message>
        <source>The answer is class 1 where h is at least this. Lower finds more, with more false alarms.</source>
        <translation>h 不低于此值时判为类别 1。调低能找出更多，但误报也更多。</translation>
    </message>
    <message>
        <source>Decides the held-out points, the folds, the shuffles and a random start.</source>
        <translation>决定留出哪些点、如何分折、如何打乱顺序，以及随机初始值。</translation>
    </message>
    <message>
        <source>Which degree and λ do best on points that they were not trained on.</source>
        <translation>哪个多项式次数和 λ 在未参与训练的样本上表现最好。</translation>
    </message>
    <message>
        <source>The weight of each term. Switch terms off, or type θ yourself.</source>
        <translation>每一项的权重。可以停用某些项，或自己输入 θ。</translation>
    </message>
    <message>
        <source>How each point’s score becomes a probability, a decision and a loss.</source>
        <translation>每个点的得分如何变成概率、判定和损失。</translation>
    </message>
    <message>
        <source>The cost as a surface over two weights, and the optimizer’s path across it.</source>
        <translation>代价随两个权重变化的曲面，以及优化算法在其上走过的路径。</translation>
    </message>
    <message>
        <source>One update of θ, in numbers that can be checked by hand.</source>
        <translation>θ 的一次更新，列出的数字可以手算验证。</translation>
    </message>
    <message>
        <source>{name} vs rest. </source>
        <translation>{name} 对其余。</translation>
    </message>
    <message>
        <source>Softmax: {name}. </source>
        <translation>Softmax 回归：{name}。</translation>
    </message>
    <message>
        <source>Your unsaved work cannot be kept, so save it yourself. {reason}</source>
        <translation>未保存的内容无法自动留存，请手动保存。{reason}</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Lesson {number}: {place}</source>
        <translation>第 {number} 课：{place}</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Right-click or hold here to rename or remove “{name}”.</source>
        <translation>在此右键单击或长按可重命名或删除“{name}”。</translation>
    </message>
    <message>
        <source>A click places “{name}” (key {key}). Right-click or hold here to rename or remove it.</source>
        <translation>单击放置“{name}”（按键 {key}）。在此右键单击或长按可重命名或删除它。</translation>
    </message>
    <message>
        <source>Scaling changes the size of the weights, so the same λ now gives another fit.</source>
        <translation>特征缩放改变了权重的大小，因此同一个 λ 现在给出不同的拟合。</translation>
    </message>
    <message>
        <source>A background task stopped answering, so it was started again.</source>
        <translation>一个后台任务失去响应，已重新启动。</translation>
    </message>
    <message>
        <source>{count:,} beyond</source>
        <translation>{count:,} 个在外</translation>
    </message>
    <message>
        <source>threshold {value}</source>
        <translation>阈值 {value}</translation>
    </message>
    <message>
        <source>Likelihood = {factors} = {product}</source>
        <translation>似然 = {factors} = {product}</translation>
    </message>
    <message>
        <source>least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>least squares: {share} right</source>
        <translation>最小二乘：判对 {share}</translation>
    </message>
    <message>
        <source>Case: {prediction}</source>
        <translation>样本：{prediction}</translation>
    </message>
    <message>
        <source>Case, beyond the edge: {prediction}</source>
        <translation>样本（在画面之外）：{prediction}</translation>
    </message>
    <message>
        <source>Case, off this slice: {prediction}</source>
        <translation>样本（不在此切片上）：{prediction}</translation>
    </message>
    <message>
        <source>The case x</source>
        <translation>样本 x</translation>
    </message>
    <message>
        <source>A typical case x</source>
        <translation>典型样本 x</translation>
    </message>
    <message>
        <source>{case}: {shown} of {count} inputs</source>
        <translation>{case}：{count} 个输入中的 {shown} 个</translation>
    </message>
    <message>
        <source>Clear case</source>
        <translation>清除样本</translation>
    </message>
    <message>
        <source>Go back to the typical case.</source>
        <translation>回到典型样本。</translation>
    </message>
    <message>
        <source>Paste row</source>
        <translation>粘贴一行</translation>
    </message>
    <message>
        <source>Take a value for every input from a row that you copied.</source>
        <translation>从你复制的一行中读取每个输入的值。</translation>
    </message>
    <message>
        <source>A typical case. Type, or click the canvas.</source>
        <translation>这是典型样本。可输入数值或单击画布。</translation>
    </message>
    <message>
        <source>Use the model: type or click a case, and follow it to its prediction.</source>
        <translation>使用模型：输入或单击一个样本，看它如何一步步得到预测结果。</translation>
    </message>
    <message>
        <source>predicted {name}</source>
        <translation>预测的 {name}</translation>
    </message>
    <message>
        <source>highest h</source>
        <translation>最高的 h</translation>
    </message>
    <message>
        <source>score z</source>
        <translation>得分 z</translation>
    </message>
    <message>
        <source>What the model on screen says about the case. Under softmax, the classes’ values of h add up to 1. Under one-vs-rest they need not, because each class has a classifier of its own.</source>
        <translation>屏幕上的模型对这个样例的判断。在 Softmax 下，各类别的 h 之和为 1。在一对其余下则不一定，因为每个类别有自己的分类器。</translation>
    </message>
    <message>
        <source>The prediction will appear here.</source>
        <translation>预测结果将显示在这里。</translation>
    </message>
    <message>
        <source>Choose this input’s category.</source>
        <translation>选择这个输入的取值。</translation>
    </message>
    <message>
        <source>Type this input’s value, or paste a whole row of values.</source>
        <translation>输入这个值，或粘贴一整行的值。</translation>
    </message>
    <message>
        <source>Only the differences between classes matter, so there are no standard errors.</source>
        <translation>只有类别之间的差才有意义，因此没有标准误。</translation>
    </message>
    <message>
        <source>Standard errors need a run at its optimum.</source>
        <translation>训练到达最优解后才有标准误。</translation>
    </message>
    <message>
        <source>Per deviation, inputs are centred: signs may differ.</source>
        <translation>按标准差计时输入已中心化：符号可能不同。</translation>
    </message>
    <message>
        <source>Standard errors need λ = 0.</source>
        <translation>λ = 0 时才有标准误。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>per deviation</source>
        <translation>每标准差</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>每单位</translation>
    </message>
    <message>
        <source>std. error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>odds ratio</source>
        <translation>优势比</translation>
    </message>
    <message>
        <source>per dev.</source>
        <translation>每标准差</translation>
    </message>
    <message>
        <source>Outside the data, where no training point has this value of {name}.</source>
        <translation>超出数据范围：没有训练点的 {name} 取这个值。</translation>
    </message>
    <message>
        <source>Outside the data, where {name} runs from {low} to {high}.</source>
        <translation>超出数据范围：{name} 的范围是 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>Also outside: {count} more.</source>
        <translation>另有 {count} 个也超出范围。</translation>
    </message>
    <message>
        <source>h of each class</source>
        <translation>各类别的 h</translation>
    </message>
    <message>
        <source>odds of “{name}” = h / (1 − h)</source>
        <translation>“{name}”的优势 = h / (1 − h)</translation>
    </message>
    <message>
        <source>log-odds of “{name}” = z</source>
        <translation>“{name}”的对数优势 = z</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>实际的 {name}</translation>
    </message>
    <message>
        <source>the widest other direction</source>
        <translation>其余方向中最分散的方向</translation>
    </message>
    <message>
        <source>the inputs’ widest direction</source>
        <translation>输入最分散的方向</translation>
    </message>
    <message>
        <source>z of a point’s own class − the highest other z</source>
        <translation>点所属类别的 z − 其他类别中最高的 z</translation>
    </message>
    <message>
        <source>z = θᵀx, the score for “{name}”</source>
        <translation>z = θᵀx，“{name}”的得分</translation>
    </message>
    <message>
        <source>Slice at {values}</source>
        <translation>切片位置：{values}</translation>
    </message>
    <message>
        <source>Slice: {name} held at a typical value</source>
        <translation>切片：{name} 保持为典型值</translation>
    </message>
    <message>
        <source>Slice: {name} held at your value</source>
        <translation>切片：{name} 保持为你设的值</translation>
    </message>
    <message>
        <source>Slice: {count} inputs held at typical values</source>
        <translation>切片：{count} 个输入保持为典型值</translation>
    </message>
    <message>
        <source>Slice: {count} inputs held at your values</source>
        <translation>切片：{count} 个输入保持为你设的值</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>第 {number} 个点</translation>
    </message>
    <message>
        <source>odds {value}</source>
        <translation>优势 {value}</translation>
    </message>
    <message>
        <source>log-odds {value}</source>
        <translation>对数优势 {value}</translation>
    </message>
    <message>
        <source>Predicts “{target}” from “{input}”.</source>
        <translation>用“{input}”预测“{target}”。</translation>
    </message>
    <message>
        <source>Predicts “{target}” from {count} columns.</source>
        <translation>用 {count} 列预测“{target}”。</translation>
    </message>
    <message>
        <source>Uses {used:,} of {rows:,} rows.</source>
        <translation>使用 {rows:,} 行中的 {used:,} 行。</translation>
    </message>
    <message>
        <source>Uses {used:,} of {rows:,} rows, which count as {points:,} points.</source>
        <translation>使用 {rows:,} 行中的 {used:,} 行，共计 {points:,} 个点。</translation>
    </message>
    <message>
        <source>Gaps filled: {count:,}.</source>
        <translation>已填补 {count:,} 处空缺。</translation>
    </message>
    <message>
        <source>{count:,} lines are skipped.</source>
        <translation>有 {count:,} 行未使用。</translation>
    </message>
    <message>
        <source>“{value}” in column “{column}” counts as missing.</source>
        <translation>“{column}”列中的“{value}”被视为缺失值。</translation>
    </message>
    <message>
        <source>Line {line} is skipped. {reason}</source>
        <translation>第 {line} 行未使用。{reason}</translation>
    </message>
    <message>
        <source>{count:,} lines are skipped ({lines}). {reason}</source>
        <translation>有 {count:,} 行未使用（{lines}）。{reason}</translation>
    </message>
    <message>
        <source>In the first: {reason}</source>
        <translation>其中第一行：{reason}</translation>
    </message>
    <message>
        <source>Principal components need numbers.</source>
        <translation>主成分需要数字。</translation>
    </message>
    <message>
        <source>It is not chosen.</source>
        <translation>未选用此列。</translation>
    </message>
    <message>
        <source>Test rows skipped for a missing value: {count}.</source>
        <translation>因缺失值而跳过的测试行：{count}。</translation>
    </message>
    <message>
        <source>Test rows skipped for a new category, such as “{value}” in “{column}”: {count}.</source>
        <translation>因出现新取值（如“{column}”中的“{value}”）而跳过的测试行：{count}。</translation>
    </message>
    <message>
        <source>Test points: {count:,}</source>
        <translation>测试点：{count:,}</translation>
    </message>
    <message>
        <source>Rows skipped for a new category: {count}</source>
        <translation>因出现新取值而跳过的行：{count}</translation>
    </message>
    <message>
        <source>vs {level}</source>
        <translation>相对于 {level}</translation>
    </message>
    <message>
        <source>Be the optimizer</source>
        <translation>自己当优化器</translation>
    </message>
    <message>
        <source>Move the line yourself, and see how low you can get the cost.</source>
        <translation>自己移动直线，看能把代价降到多低。</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>变陡</translation>
    </message>
    <message>
        <source>Make the model surer. The boundary stays put.</source>
        <translation>让模型更确信。边界不动。</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>变缓</translation>
    </message>
    <message>
        <source>Make the model less sure. The boundary stays put.</source>
        <translation>让模型不那么确信。边界不动。</translation>
    </message>
    <message>
        <source>Hand over to the optimizer</source>
        <translation>交给优化器</translation>
    </message>
    <message>
        <source>The optimizer carries on from your line.</source>
        <translation>优化器从你的直线接着往下走。</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>交给优化器</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Plot what gradient ascent climbs: the cost J times minus the number of points.</source>
        <translation>画出梯度上升所攀升的量：代价 J 乘以样本数的相反数。</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>全部边界</translation>
    </message>
    <message>
        <source>Draw the boundary of every class against the rest.</source>
        <translation>画出每个类别对其余类别的边界。</translation>
    </message>
    <message>
        <source>Go to scene</source>
        <translation>转到场景</translation>
    </message>
    <message>
        <source>Show the controls.</source>
        <translation>显示控件。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大图</translation>
    </message>
    <message>
        <source>What is shown in the large place.</source>
        <translation>大图位置显示的内容。</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>旁边</translation>
    </message>
    <message>
        <source>What is shown beside the large place.</source>
        <translation>大图旁边显示的内容。</translation>
    </message>
    <message>
        <source>Only scores</source>
        <translation>只有得分</translation>
    </message>
    <message>
        <source>Hidden for now</source>
        <translation>暂时隐藏</translation>
    </message>
    <message>
        <source>Show it in the large place.</source>
        <translation>把它放到大图位置。</translation>
    </message>
    <message>
        <source>Enlarge {name}</source>
        <translation>放大{name}</translation>
    </message>
    <message>
        <source>Only the ticked terms are in the model.</source>
        <translation>只有勾选的项在模型中。</translation>
    </message>
    <message>
        <source>Penalise all terms</source>
        <translation>惩罚所有项</translation>
    </message>
    <message>
        <source>Penalise</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>Drag towards the line to sharpen it, and away to soften it.</source>
        <translation>拖向直线使它变陡，拖离直线使它变缓。</translation>
    </message>
    <message>
        <source>Drag to move the line.</source>
        <translation>拖动可移动直线。</translation>
    </message>
    <message>
        <source>Drag to turn the line about the other handle.</source>
        <translation>拖动可使直线绕另一个手柄转动。</translation>
    </message>
    <message>
        <source>sharpness</source>
        <translation>陡度</translation>
    </message>
    <message>
        <source>Checking your run…</source>
        <translation>正在检查你的训练…</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我们的</translation>
    </message>
    <message>
        <source>Train ours the same way</source>
        <translation>让我们的也这样训练</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>How near the optimum your own program ends, and whether its steps are right.</source>
        <translation>你自己的程序最后离最优解多近，以及每一步是否正确。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Only the scene’s caption and formulas.</source>
        <translation>只显示场景的说明和公式。</translation>
    </message>
    <message>
        <source>This formula is too long. The limit is {limit} characters.</source>
        <translation>这个公式太长，上限是 {limit} 个字符。</translation>
    </message>
    <message>
        <source>A formula cannot define commands, so {command} is not allowed.</source>
        <translation>公式中不能定义命令，所以不允许使用 {command}。</translation>
    </message>
    <message>
        <source>Leave out {sign}, or write \{sign} to show it.</source>
        <translation>请去掉 {sign}，或写成 \{sign} 来显示它。</translation>
    </message>
    <message>
        <source>This formula is nested too deeply. The limit is {limit} levels.</source>
        <translation>这个公式嵌套太深，上限是 {limit} 层。</translation>
    </message>
    <message>
        <source>The braces of this formula do not match.</source>
        <translation>这个公式的花括号不配对。</translation>
    </message>
    <message>
        <source>This formula is too large to show.</source>
        <translation>这个公式太大，无法显示。</translation>
    </message>
    <message>
        <source>This formula is not valid LaTeX. Look for a missing part.</source>
        <translation>这个公式不是有效的 LaTeX，请检查是否缺了什么。</translation>
    </message>
    <message>
        <source>This formula has nothing to show.</source>
        <translation>这个公式没有可显示的内容。</translation>
    </message>
    <message>
        <source>The command {command} is not known.</source>
        <translation>不认识命令 {command}。</translation>
    </message>
    <message>
        <source>Line {line} has “{text}” where a weight should be.</source>
        <translation>第 {line} 行本该是权重的地方写着“{text}”。</translation>
    </message>
    <message>
        <source>Your steps are right ({method}).</source>
        <translation>你的每一步都是对的（{method}）。</translation>
    </message>
    <message>
        <source>Your steps may be right ({method}).</source>
        <translation>你的步骤可能是对的（{method}）。</translation>
    </message>
    <message>
        <source>This cannot be checked. {reason} Give your last θ, or a table with a row of θ for each iteration.</source>
        <translation>无法检查。{reason}请提供最后的 θ，或每次迭代一行 θ 的表格。</translation>
    </message>
    <message>
        <source>These {count:,} numbers look like costs, not like the model’s {needed} weights.</source>
        <translation>这 {count:,} 个数看起来是代价，而不是模型的 {needed} 个权重。</translation>
    </message>
    <message>
        <source>It holds no weights.</source>
        <translation>其中没有权重。</translation>
    </message>
    <message>
        <source>The model has {needed} weights, and your θ has {count}. Choose the same inputs and degree as in your program.</source>
        <translation>模型有 {needed} 个权重，而你的 θ 有 {count} 个。请选择与你的程序相同的输入和多项式次数。</translation>
    </message>
    <message>
        <source>Its first θ already holds NaN or ∞.</source>
        <translation>第一个 θ 就含有 NaN 或 ∞。</translation>
    </message>
    <message>
        <source>It is not a plain array of numbers, as np.save(name, np.array(history)) writes.</source>
        <translation>它不是 np.save(name, np.array(history)) 写出的那种纯数字数组。</translation>
    </message>
    <message>
        <source>It holds more than {limit:,} numbers.</source>
        <translation>其中的数超过了 {limit:,} 个。</translation>
    </message>
    <message>
        <source>Your run ends in NaN or ∞.</source>
        <translation>你的训练以 NaN 或 ∞ 结束。</translation>
    </message>
    <message>
        <source>You end at J = {cost}, and the lowest is {lowest}.</source>
        <translation>你最后的 J = {cost}，最低值是 {lowest}。</translation>
    </message>
    <message>
        <source>You end at J = {cost}, and J can come as near to 0 as you like.</source>
        <translation>你最后的 J = {cost}，而 J 可以无限接近 0。</translation>
    </message>
    <message>
        <source>You end at J = {cost}.</source>
        <translation>你最后的 J = {cost}。</translation>
    </message>
    <message>
        <source>J falls from {first}, and never rises.</source>
        <translation>J 从 {first} 开始下降，从未上升。</translation>
    </message>
    <message>
        <source>J falls from {first}, but rises in {rises:,} of {steps:,} steps.</source>
        <translation>J 从 {first} 开始下降，但 {steps:,} 步中有 {rises:,} 步上升。</translation>
    </message>
    <message>
        <source>J rises in {rises:,} of {steps:,} steps, and ends above its start of {first}.</source>
        <translation>J 在 {steps:,} 步中有 {rises:,} 步上升，最后高于起点的 {first}。</translation>
    </message>
    <message>
        <source>Your run has a mistake.</source>
        <translation>你的训练有错误。</translation>
    </message>
    <message>
        <source>We can follow your steps only up to iteration {followed:,} ({method}).</source>
        <translation>我们只能重现到第 {followed:,} 次迭代（{method}）。</translation>
    </message>
    <message>
        <source>The book’s gradient ascent takes the same steps with α = {summed}.</source>
        <translation>书中的梯度上升在 α = {summed} 时走的也是这些步。</translation>
    </message>
    <message>
        <source>As in the book, it sums the gradient over the points, where gradient descent takes the mean.</source>
        <translation>和书中一样，它把各点的梯度求和，而梯度下降取的是平均。</translation>
    </message>
    <message>
        <source>One θ shows no steps.</source>
        <translation>只有一个 θ，看不出每一步。</translation>
    </message>
    <message>
        <source>Save θ at every iteration to have them checked too.</source>
        <translation>保存每次迭代的 θ，就能连每一步一起检查。</translation>
    </message>
    <message>
        <source>We cannot follow your steps.</source>
        <translation>我们无法重现你的每一步。</translation>
    </message>
    <message>
        <source>That does not make them wrong: you may shuffle, use another method, or save only some steps. The data and λ here must also be those of your program.</source>
        <translation>这不说明它们有错：你可能打乱了顺序、用了别的方法，或只保存了部分步骤。这里的数据和 λ 也必须与你的程序相同。</translation>
    </message>
    <message>
        <source>A mistake could hide in so short a run. Save more steps, or more digits.</source>
        <translation>训练这么短，错误可能显不出来。请多保存几步，或多保留几位数字。</translation>
    </message>
    <message>
        <source>We cannot follow your last step.</source>
        <translation>我们无法重现你的最后一步。</translation>
    </message>
    <message>
        <source>The weights were not yet huge, so look for an overflow in exp, log or a division.</source>
        <translation>那时权重还不算大，请查看 exp、log 或除法是否溢出。</translation>
    </message>
    <message>
        <source>Your α is not the app’s ({method}).</source>
        <translation>你的 α 与应用里的不同（{method}）。</translation>
    </message>
    <message>
        <source>If you meant α = {summed}, your gradient is a sum: divide it by {count:,}.</source>
        <translation>如果你想用的是 α = {summed}，那么你的梯度是求和：请除以 {count:,}。</translation>
    </message>
    <message>
        <source>Each has the right direction, but we cannot confirm its length.</source>
        <translation>每一步的方向都对，但我们无法确认步长。</translation>
    </message>
    <message>
        <source>Its sigmoid is the wrong way round. Use 1 / (1 + exp(−z)), with the minus.</source>
        <translation>Sigmoid 写反了。应为 1 / (1 + exp(−z))，别漏掉负号。</translation>
    </message>
    <message>
        <source>It subtracts every y from every h, as NumPy does with a column and a row. Give h and y the same shape.</source>
        <translation>它用每个 h 减去了每个 y，NumPy 对一列和一行就是这样算的。请让 h 和 y 的形状相同。</translation>
    </message>
    <message>
        <source>Its rows repeat the same θ. In Python, -= changes the array that your list already holds. Append theta.copy(), and check that the loop updates θ.</source>
        <translation>各行都是同一个 θ。在 Python 中，-= 会改动列表里已有的那个数组。请追加 theta.copy()，并确认循环更新了 θ。</translation>
    </message>
    <message>
        <source>It climbs and does not slow down. Check the signs in your gradient and your update.</source>
        <translation>它一直上坡，而且没有放慢。请检查梯度和更新式中的符号。</translation>
    </message>
    <message>
        <source>raw inputs</source>
        <translation>原始输入</translation>
    </message>
    <message>
        <source>scaled inputs</source>
        <translation>缩放后的输入</translation>
    </message>
    <message>
        <source>inputs scaled by the deviation that divides by m − 1</source>
        <translation>按除以 m − 1 的标准差缩放的输入</translation>
    </message>
    <message>
        <source>terms that are scaled after they are multiplied out</source>
        <translation>先展开再缩放的各项</translation>
    </message>
    <message>
        <source>inputs that are scaled before they are multiplied out</source>
        <translation>先缩放再展开的输入</translation>
    </message>
    <message>
        <source>inputs scaled to lie between 0 and 1</source>
        <translation>缩放到 0 与 1 之间的输入</translation>
    </message>
    <message>
        <source>inputs that are centred and divided by their range</source>
        <translation>减去均值再除以极差的输入</translation>
    </message>
    <message>
        <source>inputs divided by their largest value</source>
        <translation>除以最大值的输入</translation>
    </message>
    <message>
        <source>You train on {inputs}.</source>
        <translation>你训练时用的是{inputs}。</translation>
    </message>
    <message>
        <source>Your θ fits best as weights of {inputs}.</source>
        <translation>把你的 θ 看作{inputs}的权重时最吻合。</translation>
    </message>
    <message>
        <source>You have θ₀ last, and the app has it first.</source>
        <translation>你的 θ₀ 在最后，而应用里它在最前。</translation>
    </message>
    <message>
        <source>We take your θ to be in the data’s own units, with θ₀ first.</source>
        <translation>我们按数据原本的单位、θ₀ 在最前来理解你的 θ。</translation>
    </message>
    <message>
        <source>You take the points in their order, and the app shuffles them.</source>
        <translation>你按原有顺序取点，而应用会打乱顺序。</translation>
    </message>
    <message>
        <source>scaling off</source>
        <translation>关闭缩放</translation>
    </message>
    <message>
        <source>scaling on</source>
        <translation>启用缩放</translation>
    </message>
    <message>
        <source>no shuffling</source>
        <translation>不打乱</translation>
    </message>
    <message>
        <source>{count:,} iterations</source>
        <translation>{count:,} 次迭代</translation>
    </message>
    <message>
        <source>your start</source>
        <translation>你的初始值</translation>
    </message>
    <message>
        <source>how your rows are read</source>
        <translation>各行的读法</translation>
    </message>
    <message>
        <source>This sets: {settings}.</source>
        <translation>这会设定：{settings}。</translation>
    </message>
    <message>
        <source>Iteration {at:,}</source>
        <translation>第 {at:,} 次迭代</translation>
    </message>
    <message>
        <source>It steps uphill. Check the sign of the update, and that you subtract y from h.</source>
        <translation>它在往上坡走。请检查更新式的符号，并确认是用 h 减去 y。</translation>
    </message>
    <message>
        <source>They add (λ/m)·sign(θ) to the gradient, which is a subgradient step. Ours stops each weight at 0, so it gets exact zeros where yours hover near 0.</source>
        <translation>它们给梯度加上 (λ/m)·sign(θ)，这是次梯度法。我们的方法让每个权重停在 0，所以能得到精确的零，而你的权重会在 0 附近徘徊。</translation>
    </message>
    <message>
        <source>It never updates θ₀. Update θ₀ like the other weights, but with no penalty.</source>
        <translation>它从不更新 θ₀。θ₀ 应和其他权重一样更新，只是不加惩罚。</translation>
    </message>
    <message>
        <source>Its penalty is m times too strong. Divide λ by m, the number of points.</source>
        <translation>它的惩罚大了 m 倍。请把 λ 除以样本数 m。</translation>
    </message>
    <message>
        <source>Its last line looks unfinished, and is left out.</source>
        <translation>最后一行似乎没写完，已略去。</translation>
    </message>
    <message>
        <source>You end at or near the optimum: J = {cost}, and the lowest is {lowest}.</source>
        <translation>你最终到达或接近最优解：J = {cost}，最低值是 {lowest}。</translation>
    </message>
    <message>
        <source>But the weights blow up. Try a smaller α, or start from zeros.</source>
        <translation>但权重发散了。请试试更小的 α，或从全 0 开始。</translation>
    </message>
    <message>
        <source>It sums the gradient over the points. Divide by their number, to take the mean.</source>
        <translation>它把各点的梯度求了和。请除以样本数，取平均。</translation>
    </message>
    <message>
        <source>Its steps are right for another learning rate: α = {alpha}.</source>
        <translation>它的步长对应另一个学习率：α = {alpha}。</translation>
    </message>
    <message>
        <source>It penalises θ₀. Leave θ₀ out of the penalty.</source>
        <translation>它惩罚了 θ₀。请把 θ₀ 排除在惩罚之外。</translation>
    </message>
    <message>
        <source>It has no penalty. Add the term with λ to the update.</source>
        <translation>它没有惩罚项。请在更新式中加上含 λ 的那一项。</translation>
    </message>
    <message>
        <source>It uses z in place of h. Apply the sigmoid before you subtract y.</source>
        <translation>它用 z 代替了 h。请先套用 sigmoid，再减去 y。</translation>
    </message>
    <message>
        <source>It updates the weights one after another. Compute the whole gradient before you change any weight.</source>
        <translation>它逐个更新权重。请先算出整个梯度，再改动权重。</translation>
    </message>
    <message>
        <source>φ: the terms.</source>
        <translation>φ：各项。</translation>
    </message>
    <message>
        <source>c: each class. A letter without c belongs to one class.</source>
        <translation>c：各个类别。不带 c 的字母属于其中一个类别。</translation>
    </message>
    <message>
        <source>H: the second derivatives.</source>
        <translation>H：二阶导数。</translation>
    </message>
    <message>
        <source>t: the step’s length.</source>
        <translation>t：步长。</translation>
    </message>
    <message>
        <source>t: the updates so far.</source>
        <translation>t：已更新的步数。</translation>
    </message>
    <message>
        <source>B: the batch.</source>
        <translation>B：这一批样本。</translation>
    </message>
    <message>
        <source>{z} is a sum, and only one of its terms holds θⱼ.</source>
        <translation>{z} 是一个和式，其中只有一项含 θⱼ。</translation>
    </message>
    <message>
        <source>Start from the loss of one point.</source>
        <translation>从一个点的损失出发。</translation>
    </message>
    <message>
        <source>Use the chain rule.</source>
        <translation>使用链式法则。</translation>
    </message>
    <message>
        <source>Put in h. Only one y is 1.</source>
        <translation>代入 h。只有一个 y 是 1。</translation>
    </message>
    <message>
        <source>Differentiate by one class’s z.</source>
        <translation>对一个类别的 z 求导。</translation>
    </message>
    <message>
        <source>The slope of log h is 1/h.</source>
        <translation>log h 的导数是 1/h。</translation>
    </message>
    <message>
        <source>Differentiate the sigmoid.</source>
        <translation>对 sigmoid 求导。</translation>
    </message>
    <message>
        <source>Multiply the three, and cancel.</source>
        <translation>三者相乘并约分。</translation>
    </message>
    <message>
        <source>The 2 of the square cancels the ½.</source>
        <translation>平方带来的 2 与 ½ 相消。</translation>
    </message>
    <message>
        <source>Multiply the two.</source>
        <translation>两者相乘。</translation>
    </message>
    <message>
        <source>Take the mean over the m points.</source>
        <translation>对 m 个点取平均。</translation>
    </message>
    <message>
        <source>Add the slope of the penalty.</source>
        <translation>加上惩罚项的导数。</translation>
    </message>
    <message>
        <source>Ascent climbs ℓ = −mJ.</source>
        <translation>梯度上升攀升的是 ℓ = −mJ。</translation>
    </message>
    <message>
        <source>Before your changes: {answer}</source>
        <translation>改动之前：{answer}</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>how the run ends</source>
        <translation>训练的结局</translation>
    </message>
    <message>
        <source>the optimum</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>the held-out and fresh points</source>
        <translation>留出点和新样本</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>A slide is clearer with only the numbers that it speaks of.</source>
        <translation>幻灯片只显示讲到的数值会更清楚。</translation>
    </message>
    <message>
        <source>Numbers on the slide</source>
        <translation>幻灯片上的数值</translation>
    </message>
    <message>
        <source>No room for: {parts}.</source>
        <translation>放不下：{parts}。</translation>
    </message>
    <message>
        <source>On a 4:3 projector, no room for: {parts}.</source>
        <translation>在 4:3 的投影仪上放不下：{parts}。</translation>
    </message>
    <message>
        <source>Shorten the words, tick fewer numbers, or split the scene in two.</source>
        <translation>请缩短文字、少勾选几个数值，或把场景拆成两个。</translation>
    </message>
    <message>
        <source>the caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>the formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>the numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>the verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>the settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>the {name} tab</source>
        <translation>“{name}”标签页</translation>
    </message>
    <message>
        <source>{count} of the rows in the {name} tab</source>
        <translation>“{name}”标签页中的 {count} 行</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Show only the points.</source>
        <translation>只显示样本点。</translation>
    </message>
    <message>
        <source>Show the run only as far as it has been played.</source>
        <translation>训练过程只显示到已播放的位置。</translation>
    </message>
    <message>
        <source>Hide the best possible cost and its boundary.</source>
        <translation>隐藏可能的最小代价及其边界。</translation>
    </message>
    <message>
        <source>Hide the points that the model was not trained on, and their scores.</source>
        <translation>隐藏未参与训练的点及其得分。</translation>
    </message>
    <message>
        <source>Hide the verdict, the cross-validated score and the map of models.</source>
        <translation>隐藏结论、交叉验证得分和全景图。</translation>
    </message>
    <message>
        <source>Hide the answer to this scene’s question.</source>
        <translation>隐藏本场景问题的答案。</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>状态栏</translation>
    </message>
    <message>
        <source>Right on fresh points</source>
        <translation>新样本上的准确率</translation>
    </message>
    <message>
        <source>Right on the held-out or test points</source>
        <translation>留出点或测试点上的准确率</translation>
    </message>
    <message>
        <source>R² on the held-out or test points</source>
        <translation>留出点或测试点上的 R²</translation>
    </message>
    <message>
        <source>Right in cross-validation</source>
        <translation>交叉验证的准确率</translation>
    </message>
    <message>
        <source>Right on the training points</source>
        <translation>训练点上的准确率</translation>
    </message>
    <message>
        <source>Cost J</source>
        <translation>代价 J</translation>
    </message>
    <message>
        <source>J above the best</source>
        <translation>J 高出最优值的比例</translation>
    </message>
    <message>
        <source>Steps to come within 1% of the best J</source>
        <translation>J 与最优值相差 1% 以内所需的步数</translation>
    </message>
    <message>
        <source>Terms in use</source>
        <translation>使用的项</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误报数</translation>
    </message>
    <message>
        <source>Prediction at the chosen spot</source>
        <translation>所选位置的预测值</translation>
    </message>
    <message>
        <source>Points decided as the best model does</source>
        <translation>与最优模型判断一致的点</translation>
    </message>
    <message>
        <source>Points added</source>
        <translation>添加的点数</translation>
    </message>
    <message>
        <source>The line, by hand</source>
        <translation>手动移动直线</translation>
    </message>
    <message>
        <source>Weights θ</source>
        <translation>权重 θ</translation>
    </message>
    <message>
        <source>{measure} on the held-out or test points</source>
        <translation>留出点或测试点上的{measure}</translation>
    </message>
    <message>
        <source>Recall of “{name}”</source>
        <translation>“{name}”的召回率</translation>
    </message>
    <message>
        <source>Precision of “{name}”</source>
        <translation>“{name}”的精确率</translation>
    </message>
    <message>
        <source>Misses of “{name}”</source>
        <translation>“{name}”的漏报数</translation>
    </message>
    <message>
        <source>Size of the sample</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>New points</source>
        <translation>新的点</translation>
    </message>
    <message>
        <source>A spot to predict at</source>
        <translation>要预测的位置</translation>
    </message>
    <message>
        <source>Goal: {conditions}.</source>
        <translation>目标：{conditions}。</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>从 {low} 到 {high}</translation>
    </message>
    <message>
        <source>at least {low}</source>
        <translation>至少 {low}</translation>
    </message>
    <message>
        <source>at most {high}</source>
        <translation>至多 {high}</translation>
    </message>
    <message>
        <source>The answer is “{choice}”.</source>
        <translation>正确答案是“{choice}”。</translation>
    </message>
    <message>
        <source>You said {guess}.</source>
        <translation>你猜的是 {guess}。</translation>
    </message>
    <message>
        <source>You said {guess}, and it is {right}.</source>
        <translation>你猜的是 {guess}，实际是 {right}。</translation>
    </message>
    <message>
        <source>{name}: {value}.</source>
        <translation>{name}：{value}。</translation>
    </message>
    <message>
        <source>{name}: {value}, but it must be {limit}.</source>
        <translation>{name}：{value}，但必须{limit}。</translation>
    </message>
    <message>
        <source>{name}: this attempt never gets there.</source>
        <translation>{name}：这次尝试始终没有达到。</translation>
    </message>
    <message>
        <source>{name}: there is no such number.</source>
        <translation>{name}：无法得出这个数。</translation>
    </message>
    <message>
        <source>Score on the training points</source>
        <translation>训练点上的得分</translation>
    </message>
    <message>
        <source>Score on unseen points</source>
        <translation>未见数据上的得分</translation>
    </message>
    <message>
        <source>Best possible J</source>
        <translation>J 的最小值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} 个点</translation>
    </message>
    <message>
        <source>{count} held out</source>
        <translation>留出 {count} 个</translation>
    </message>
    <message>
        <source>None: h is the same everywhere.</source>
        <translation>没有：h 处处相同。</translation>
    </message>
    <message>
        <source>{wrong:,} of {count:,} wrong</source>
        <translation>{count:,} 个中错 {wrong:,} 个</translation>
    </message>
    <message>
        <source>Your last θ</source>
        <translation>你最后的 θ</translation>
    </message>
    <message>
        <source>Type or paste the weights that your program ends with, θ₀ first.</source>
        <translation>输入或粘贴你的程序最后得到的权重，θ₀ 在最前。</translation>
    </message>
    <message>
        <source>The scores of the picture on screen. In cross-validation, the optimum is fitted five times, and scored each time on the fifth of the points that it did not see.</source>
        <translation>屏幕上这幅图的得分。交叉验证把最优解拟合五次，每次都在它没见过的那五分之一样本上评分。</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>Of many samples like this one, 95% would give an interval that holds the true value. If the term had no effect, p is the chance of a weight at least this far from 0.</source>
        <translation>在许多这样的样本中，95% 给出的区间会包含真值。p 是该项没有影响时，权重至少离 0 这么远的概率。</translation>
    </message>
    <message>
        <source>not settled by the data</source>
        <translation>数据无法确定</translation>
    </message>
    <message>
        <source>weight per unit, with its 95% interval</source>
        <translation>每单位的权重及其 95% 置信区间</translation>
    </message>
    <message>
        <source>odds ratio of “{name}” per unit, 95% interval</source>
        <translation>“{name}”的每单位优势比及其 95% 置信区间</translation>
    </message>
    <message>
        <source>The intervals will appear here.</source>
        <translation>置信区间将显示在这里。</translation>
    </message>
    <message>
        <source>No input has an odds ratio, because each is also in a power or a product.</source>
        <translation>每个输入都出现在幂或乘积中，所以都没有优势比。</translation>
    </message>
    <message>
        <source>The data settles none of the weights.</source>
        <translation>数据无法确定任何一个权重。</translation>
    </message>
    <message>
        <source>Softmax has no intervals: only the differences between its classes’ weights are settled.</source>
        <translation>Softmax 没有区间：只有各类别权重之差是确定的。</translation>
    </message>
    <message>
        <source>Intervals need λ = 0.</source>
        <translation>置信区间需要 λ = 0。</translation>
    </message>
    <message>
        <source>Separable points give no intervals.</source>
        <translation>可分的点没有置信区间。</translation>
    </message>
    <message>
        <source>Intervals need a run at its optimum.</source>
        <translation>置信区间需要训练到达最优解。</translation>
    </message>
    <message>
        <source>Log-likelihood {value}, AIC {aic} (a lower AIC is better)</source>
        <translation>对数似然 {value}，AIC {aic}（AIC 越低越好）</translation>
    </message>
    <message>
        <source>Separate the classes</source>
        <translation>把两类分开</translation>
    </message>
    <message>
        <source>Work out the score z</source>
        <translation>算出得分 z</translation>
    </message>
    <message>
        <source>What does this change of θ do?</source>
        <translation>这样改 θ 会怎样？</translation>
    </message>
    <message>
        <source>Make θ give this line</source>
        <translation>让 θ 给出这条直线</translation>
    </message>
    <message>
        <source>Find a spot with this h</source>
        <translation>找到 h 为指定值的位置</translation>
    </message>
    <message>
        <source>Only {training} are right: most points are on the other class’s side. Turn the line half way round.</source>
        <translation>只判对了 {training}：多数点都在另一类的那一侧。把直线转半圈。</translation>
    </message>
    <message>
        <source>{training} of the points are on their own side of your line.</source>
        <translation>{training} 的点位于你的直线的正确一侧。</translation>
    </message>
    <message>
        <source>{training} are right. Turn the line to run between the groups.</source>
        <translation>判对了 {training}。转动直线，让它从两群点之间穿过。</translation>
    </message>
    <message>
        <source>{training} are right. The direction is close: now move the line into the gap.</source>
        <translation>判对了 {training}。方向差不多了：现在把直线移到空隙里。</translation>
    </message>
    <message>
        <source>Drag the line to move it, and drag a handle on it to turn it.</source>
        <translation>拖动直线可以平移，拖动线上的手柄可以转动。</translation>
    </message>
    <message>
        <source>The line is the boundary. The model says class 1 on one side of it, and class 0 on the other.</source>
        <translation>这条直线就是边界。模型把它的一侧判为类别 1，另一侧判为类别 0。</translation>
    </message>
    <message>
        <source>Drag the line until at least {goal} of the points are right.</source>
        <translation>拖动直线，直到至少判对 {goal} 的点。</translation>
    </message>
    <message>
        <source>{guess} leaves out θ₀, the number that stands alone. It is always added.</source>
        <translation>{guess} 漏掉了 θ₀，也就是单独的那个数。它总是要加上的。</translation>
    </message>
    <message>
        <source>{guess} comes from swapping x₁ and x₂.</source>
        <translation>{guess} 是把 x₁ 和 x₂ 弄反了得到的。</translation>
    </message>
    <message>
        <source>{guess} is about the probability h. The score z comes before the sigmoid.</source>
        <translation>{guess} 接近的是概率 h。得分 z 是经过 sigmoid 之前的值。</translation>
    </message>
    <message>
        <source>Put the two numbers in place of x₁ and x₂. Minus times minus is plus.</source>
        <translation>把两个数代入 x₁ 和 x₂。负负得正。</translation>
    </message>
    <message>
        <source>The model gives each spot a score: z = {sum}.</source>
        <translation>模型给每个位置一个得分：z = {sum}。</translation>
    </message>
    <message>
        <source>The ◇ is at x₁ = {x1} and x₂ = {x2}. What is its z?</source>
        <translation>◇ 位于 x₁ = {x1}、x₂ = {x2}。它的 z 是多少？</translation>
    </message>
    <message>
        <source>z = {sum} = {z}. The model says class 1 where z is above 0, so the ◇ is given class {label}.</source>
        <translation>z = {sum} = {z}。z 大于 0 时模型判为类别 1，所以 ◇ 被判为类别 {label}。</translation>
    </message>
    <message>
        <source>All three weights are multiplied by 4. What happens to the boundary?</source>
        <translation>三个权重都乘以 4。边界会怎样？</translation>
    </message>
    <message>
        <source>All three weights change their sign. What happens to the boundary?</source>
        <translation>三个权重都变号。边界会怎样？</translation>
    </message>
    <message>
        <source>Only θ₀ changes its sign. What happens to the boundary?</source>
        <translation>只有 θ₀ 变号。边界会怎样？</translation>
    </message>
    <message>
        <source>Only {weight} is multiplied by 3. What happens to the boundary?</source>
        <translation>只有 {weight} 乘以 3。边界会怎样？</translation>
    </message>
    <message>
        <source>It stays, and the model gets surer</source>
        <translation>不动，模型变得更有把握</translation>
    </message>
    <message>
        <source>That happens when all the weights grow by one factor: z grows, but is still 0 in the same places.</source>
        <translation>所有权重按同一倍数增大时才会这样：z 被放大，但仍在原来的位置等于 0。</translation>
    </message>
    <message>
        <source>It stays, and the classes swap sides</source>
        <translation>不动，两类互换位置</translation>
    </message>
    <message>
        <source>That happens when all the weights change sign: z changes sign, but is still 0 in the same places.</source>
        <translation>所有权重都变号时才会这样：z 变号，但仍在原来的位置等于 0。</translation>
    </message>
    <message>
        <source>It moves, without turning</source>
        <translation>平移，但不转动</translation>
    </message>
    <message>
        <source>That happens when only θ₀ changes: z changes equally everywhere.</source>
        <translation>只改变 θ₀ 时才会这样：z 在各处的变化都相同。</translation>
    </message>
    <message>
        <source>It turns</source>
        <translation>发生转动</translation>
    </message>
    <message>
        <source>That happens only when the ratio of θ₁ to θ₂ changes.</source>
        <translation>只有 θ₁ 与 θ₂ 的比值改变时才会这样。</translation>
    </message>
    <message>
        <source>Take a spot where z is 0. Is z still 0 there after the change?</source>
        <translation>取一个 z 为 0 的位置。改变之后，那里的 z 还是 0 吗？</translation>
    </message>
    <message>
        <source>z = θ₀ + θ₁·x₁ + θ₂·x₂ = {sum}. The boundary is where z is 0.</source>
        <translation>z = θ₀ + θ₁·x₁ + θ₂·x₂ = {sum}。边界就是 z 为 0 的地方。</translation>
    </message>
    <message>
        <source>Now z = {sum}.</source>
        <translation>现在 z = {sum}。</translation>
    </message>
    <message>
        <source>The dashed line is the old boundary.</source>
        <translation>虚线是原来的边界。</translation>
    </message>
    <message>
        <source>The classes are on the wrong sides of your line. Change the sign of all three weights.</source>
        <translation>两类在你的直线两侧放反了。把三个权重都变号。</translation>
    </message>
    <message>
        <source>Your boundary follows the dashed line.</source>
        <translation>你的边界与虚线吻合。</translation>
    </message>
    <message>
        <source>With θ₁ and θ₂ both 0, z is the same everywhere, so there is no line.</source>
        <translation>θ₁ 和 θ₂ 都为 0 时，z 处处相同，所以没有直线。</translation>
    </message>
    <message>
        <source>Your line has the right direction, but lies to one side. θ₀ moves it.</source>
        <translation>你的直线方向对了，但偏向一侧。θ₀ 可以平移它。</translation>
    </message>
    <message>
        <source>Your line points another way. The ratio of θ₁ to θ₂ turns it.</source>
        <translation>你的直线方向不对。θ₁ 与 θ₂ 的比值可以转动它。</translation>
    </message>
    <message>
        <source>Bring everything in the line’s equation to one side, so that it reads θ₀ + θ₁·x₁ + θ₂·x₂ = 0.</source>
        <translation>把直线方程的各项都移到一边，写成 θ₀ + θ₁·x₁ + θ₂·x₂ = 0 的形式。</translation>
    </message>
    <message>
        <source>The boundary is where θ₀ + θ₁·x₁ + θ₂·x₂ = 0. The dashed line is x₂ = {sum}.</source>
        <translation>边界就是 θ₀ + θ₁·x₁ + θ₂·x₂ = 0 的地方。虚线是 x₂ = {sum}。</translation>
    </message>
    <message>
        <source>Set θ so that the boundary lies on the dashed line, with each class on its own side.</source>
        <translation>设置 θ，使边界落在虚线上，并且每一类都在自己的一侧。</translation>
    </message>
    <message>
        <source>One answer is z = {sum}. Any positive multiple of it gives the same line.</source>
        <translation>一个答案是 z = {sum}。它的任何正数倍都给出同一条直线。</translation>
    </message>
    <message>
        <source>At your spot, h is {prediction}.</source>
        <translation>在你选的位置，h 是 {prediction}。</translation>
    </message>
    <message>
        <source>h is {prediction} there. The spot must be on the other side of the boundary.</source>
        <translation>那里的 h 是 {prediction}。位置应在边界的另一侧。</translation>
    </message>
    <message>
        <source>h is {prediction} there. The spot must be further from the boundary.</source>
        <translation>那里的 h 是 {prediction}。位置应离边界更远。</translation>
    </message>
    <message>
        <source>h is {prediction} there. The spot must be nearer to the boundary.</source>
        <translation>那里的 h 是 {prediction}。位置应离边界更近。</translation>
    </message>
    <message>
        <source>h is {h} where z is about {z}. Pick an x₂, and find the x₁ that gives this z.</source>
        <translation>z 约为 {z} 时，h 是 {h}。先选一个 x₂，再求出能得到这个 z 的 x₁。</translation>
    </message>
    <message>
        <source>Click a spot where h is about {h}. You have one try.</source>
        <translation>点击一个 h 约为 {h} 的位置。只有一次机会。</translation>
    </message>
    <message>
        <source>h is {h} wherever z is {z}. Those spots lie on a line that runs beside the boundary.</source>
        <translation>凡是 z 为 {z} 的位置，h 都是 {h}。这些位置在一条与边界平行的直线上。</translation>
    </message>
    <message>
        <source>The score is z = {sum}. The probability of class 1 is h = σ(z).</source>
        <translation>得分是 z = {sum}。类别 1 的概率是 h = σ(z)。</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Under or over?</source>
        <translation>欠拟合还是过拟合？</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Which point costs most, or least?</source>
        <translation>哪个点损失最大或最小？</translation>
    </message>
    <message>
        <source>Work out one point’s loss</source>
        <translation>算出一个点的损失</translation>
    </message>
    <message>
        <source>Does J rise or fall?</source>
        <translation>J 会升还是会降？</translation>
    </message>
    <message>
        <source>Find the best line</source>
        <translation>找到最好的直线</translation>
    </message>
    <message>
        <source>Double J with one point</source>
        <translation>用一个点让 J 翻倍</translation>
    </message>
    <message>
        <source>{name} has a loss of {loss}. It is far on the wrong side: the model is sure, and wrong.</source>
        <translation>{name} 的损失是 {loss}。它深入错误的一侧：模型很有把握，却判错了。</translation>
    </message>
    <message>
        <source>{name} has a loss of {loss}. It is far on its own side: the model is sure, and right.</source>
        <translation>{name} 的损失是 {loss}。它深入自己的一侧：模型很有把握，也判对了。</translation>
    </message>
    <message>
        <source>{name} has a loss of {loss}. It is only just on the wrong side: the model is wrong, but not sure.</source>
        <translation>{name} 的损失是 {loss}。它刚刚越过边界：模型判错了，但把握不大。</translation>
    </message>
    <message>
        <source>Point {name}</source>
        <translation>点 {name}</translation>
    </message>
    <message>
        <source>Is the point on its own side? And how far is it from the line?</source>
        <translation>这个点在自己的一侧吗？它离直线有多远？</translation>
    </message>
    <message>
        <source>Each point has a loss, and the cost J is the mean of all the losses.</source>
        <translation>每个点都有一个损失，代价 J 是所有损失的平均值。</translation>
    </message>
    <message>
        <source>Which marked point has the largest loss?</source>
        <translation>标出的点中，哪个损失最大？</translation>
    </message>
    <message>
        <source>Which marked point has the smallest loss?</source>
        <translation>标出的点中，哪个损失最小？</translation>
    </message>
    <message>
        <source>{guess} is the loss for the other class. Look at y again.</source>
        <translation>{guess} 是另一类的损失。再看看 y。</translation>
    </message>
    <message>
        <source>{guess} is about the distance from h to y. The loss is a logarithm, and can pass 1.</source>
        <translation>{guess} 大约是 h 到 y 的距离。损失是一个对数，可以大于 1。</translation>
    </message>
    <message>
        <source>{guess} comes from the log key, which has the base 10. Use the ln key.</source>
        <translation>{guess} 是用以 10 为底的对数算出的。请用 ln 键。</translation>
    </message>
    <message>
        <source>{guess} has the wrong sign. A loss is never below 0.</source>
        <translation>{guess} 的符号错了。损失不会小于 0。</translation>
    </message>
    <message>
        <source>If y is 1, only −ln h is left. If y is 0, only −ln(1 − h) is left. A calculator helps.</source>
        <translation>y 为 1 时只剩 −ln h；y 为 0 时只剩 −ln(1 − h)。可以用计算器。</translation>
    </message>
    <message>
        <source>The marked student failed, so y = 0.</source>
        <translation>标出的学生没有及格，所以 y = 0。</translation>
    </message>
    <message>
        <source>The marked student passed, so y = 1.</source>
        <translation>标出的学生及格了，所以 y = 1。</translation>
    </message>
    <message>
        <source>The model gave this student a probability of h = {h} to pass.</source>
        <translation>模型给这名学生的及格概率是 h = {h}。</translation>
    </message>
    <message>
        <source>The model gave {own} to what really happened, and −ln {own} = {loss}. The chart writes log for ln.</source>
        <translation>模型给实际结果的概率是 {own}，而 −ln {own} = {loss}。图中的对数都是自然对数。</translation>
    </message>
    <message>
        <source>J is {excess} above the best. Turn the line to run between the groups.</source>
        <translation>J 比最优值高 {excess}。请转动直线，让它从两群点之间穿过。</translation>
    </message>
    <message>
        <source>J is {excess} above the best. The direction is close: now follow the small arrows.</source>
        <translation>J 比最优值高 {excess}。方向已经接近：现在请跟着小箭头移动。</translation>
    </message>
    <message>
        <source>The loss is −y·ln h − (1 − y)·ln(1 − h). What is this student’s loss, to two decimals?</source>
        <translation>损失是 −y·ln h − (1 − y)·ln(1 − h)。这名学生的损失是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>J was {old}, and now it is {new}.</source>
        <translation>J 原来是 {old}，现在是 {new}。</translation>
    </message>
    <message>
        <source>J rises</source>
        <translation>J 上升</translation>
    </message>
    <message>
        <source>J rises when the model gets surer of its mistakes, since a sure mistake costs a lot.</source>
        <translation>模型对判错的点更有把握时，J 会上升，因为自信的错误代价很大。</translation>
    </message>
    <message>
        <source>J falls</source>
        <translation>J 下降</translation>
    </message>
    <message>
        <source>J falls when the model gets surer and makes no mistakes: then every loss shrinks.</source>
        <translation>模型更有把握而且没有判错时，J 会下降：每个损失都变小了。</translation>
    </message>
    <message>
        <source>J stays the same</source>
        <translation>J 不变</translation>
    </message>
    <message>
        <source>J stays the same when no point’s h changes. It does not count mistakes.</source>
        <translation>所有点的 h 都不变时，J 才不变。J 并不是在数错误的个数。</translation>
    </message>
    <message>
        <source>Does any point’s h change? If so, think of the points with rings.</source>
        <translation>有没有哪个点的 h 变了？如果有，想想带圆圈的点。</translation>
    </message>
    <message>
        <source>J depends on the probability h that each point is given. A ring marks a mistake.</source>
        <translation>J 取决于每个点得到的概率 h。圆圈标出判错的点。</translation>
    </message>
    <message>
        <source>All the weights are multiplied by 5, so the boundary stays. What happens to J?</source>
        <translation>所有权重都乘以 5，所以边界不动。J 会怎样？</translation>
    </message>
    <message>
        <source>The threshold goes from 0.5 to 0.8, so the boundary moves. What happens to J?</source>
        <translation>阈值从 0.5 变为 0.8，所以边界会移动。J 会怎样？</translation>
    </message>
    <message>
        <source>Your J is {cost}, and the best possible is {best_cost}.</source>
        <translation>你的 J 是 {cost}，最低可以达到 {best_cost}。</translation>
    </message>
    <message>
        <source>J is {excess} above the best. The model is too sure: soften it.</source>
        <translation>J 比最低值高 {excess}。模型太有把握了：把陡度调小。</translation>
    </message>
    <message>
        <source>J is {excess} above the best. The model is too unsure: sharpen it.</source>
        <translation>J 比最低值高 {excess}。模型太没把握了：把陡度调大。</translation>
    </message>
    <message>
        <source>Turn and move the line first. Then drag the handle beside it, which sets the sharpness.</source>
        <translation>先转动和平移直线，再拖动直线旁边的手柄来调节陡度。</translation>
    </message>
    <message>
        <source>Training looks for the line with the lowest cost J. Here you do that by hand.</source>
        <translation>训练就是寻找代价 J 最低的直线。这里由你手动来找。</translation>
    </message>
    <message>
        <source>Drag the line and its handles until J is within 5% of the best possible.</source>
        <translation>拖动直线和手柄，直到 J 比最低值高出不超过 5%。</translation>
    </message>
    <message>
        <source>The lowest J needs the right place, the right direction, and the right sharpness.</source>
        <translation>要让 J 最低，位置、方向和陡度都要合适。</translation>
    </message>
    <message>
        <source>J is {cost}, much as before. A point on its own side costs almost nothing.</source>
        <translation>J 是 {cost}，并没有明显升高。位于自己一侧的点几乎没有损失。</translation>
    </message>
    <message>
        <source>Your one point has raised J to {cost}.</source>
        <translation>你的一个点把 J 提高到了 {cost}。</translation>
    </message>
    <message>
        <source>There is no new point yet. Click in the picture to add one.</source>
        <translation>还没有新的点。在图中点击即可添加。</translation>
    </message>
    <message>
        <source>You have added {added} points, but only one is allowed.</source>
        <translation>你添加了 {added} 个点，但只允许一个。</translation>
    </message>
    <message>
        <source>J has risen to {cost}, but not enough. Put the point deeper into the other class’s side.</source>
        <translation>J 升到了 {cost}，但还不够。把点放到另一类那一侧的更深处。</translation>
    </message>
    <message>
        <source>A point costs most where the model is surest of the other class.</source>
        <translation>模型对另一类最有把握的地方，点的损失最大。</translation>
    </message>
    <message>
        <source>The model is trained again whenever you add a point. Before that, J is {before}.</source>
        <translation>每添加一个点，模型都会重新训练。添加之前，J 是 {before}。</translation>
    </message>
    <message>
        <source>Add one point that raises J to {goal} or more.</source>
        <translation>添加一个点，使 J 达到 {goal} 或更高。</translation>
    </message>
    <message>
        <source>A loss has no upper limit, so one wrong label can pull the whole model.</source>
        <translation>损失没有上限，所以一个错误的标签就能拉动整个模型。</translation>
    </message>
    <message>
        <source>Which mistake is worse?</source>
        <translation>哪种错误更严重？</translation>
    </message>
    <message>
        <source>Precision or recall?</source>
        <translation>精确率还是召回率？</translation>
    </message>
    <message>
        <source>See through 95% accuracy</source>
        <translation>看穿 95% 的准确率</translation>
    </message>
    <message>
        <source>Find nine in ten</source>
        <translation>十个里找出九个</translation>
    </message>
    <message>
        <source>Pay the least for mistakes</source>
        <translation>让错误的花费最少</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>患病</translation>
    </message>
    <message>
        <source>A false alarm is a healthy person whom the model calls ill.</source>
        <translation>误报是指被模型判为患病的健康人。</translation>
    </message>
    <message>
        <source>Class 1 is a dangerous illness. An alarm only leads to a second, harmless test.</source>
        <translation>类别 1 是一种危险的疾病。发出警报只会多做一次无害的检查。</translation>
    </message>
    <message>
        <source>Class 1 is a crack in an aircraft’s wing. An alarm only leads to a closer look.</source>
        <translation>类别 1 是机翼上的裂纹。发出警报只会让人再仔细看一看。</translation>
    </message>
    <message>
        <source>Class 1 is a photo of a cat, and class 0 of a dog. Each photo in the wrong album is equally bad.</source>
        <translation>类别 1 是猫的照片，类别 0 是狗的照片。哪张照片放错相册都一样糟。</translation>
    </message>
    <message>
        <source>Class 1 is a green apple, and class 0 a red one. Each apple in the wrong box costs the same.</source>
        <translation>类别 1 是青苹果，类别 0 是红苹果。哪个苹果装错箱，损失都一样。</translation>
    </message>
    <message>
        <source>Class 1 is a mushroom that is safe to eat. Leaving a safe one in the forest does little harm.</source>
        <translation>类别 1 是可以安全食用的蘑菇。把一个能吃的蘑菇留在林子里没什么害处。</translation>
    </message>
    <message>
        <source>0.1 is for when a miss is far worse. Here it gives misses: {misses}, false alarms: {alarms}.</source>
        <translation>0.1 适用于漏报严重得多的情况。这里它漏报 {misses} 个，误报 {alarms} 个。</translation>
    </message>
    <message>
        <source>0.5 is for when both mistakes are equally bad. Here it gives misses: {misses}, false alarms: {alarms}.</source>
        <translation>0.5 适用于两种错误同样严重的情况。这里它漏报 {misses} 个，误报 {alarms} 个。</translation>
    </message>
    <message>
        <source>0.9 is for when a false alarm is far worse. Here it gives misses: {misses}, false alarms: {alarms}.</source>
        <translation>0.9 适用于误报严重得多的情况。这里它漏报 {misses} 个，误报 {alarms} 个。</translation>
    </message>
    <message>
        <source>A low threshold says class 1 even when it is unlikely.</source>
        <translation>阈值低时，即使可能性不大也会判为类别 1。</translation>
    </message>
    <message>
        <source>The model says class 1 where h reaches the threshold. A miss is a class 1 that it does not find. A false alarm is a class 0 that it calls class 1.</source>
        <translation>h 达到阈值时，模型判为类别 1。漏报是没被找出的类别 1；误报是被判为类别 1 的类别 0。</translation>
    </message>
    <message>
        <source>The picture now shows the threshold {chosen}.</source>
        <translation>图中现在的阈值是 {chosen}。</translation>
    </message>
    <message>
        <source>{guess} is the precision: it divides by all the alarms. Recall divides by all who are ill.</source>
        <translation>{guess} 是精确率：它除以全部警报数。召回率除以全部患病人数。</translation>
    </message>
    <message>
        <source>{guess} is the recall: it divides by all who are ill. Precision divides by all the alarms.</source>
        <translation>{guess} 是召回率：它除以全部患病人数。精确率除以全部警报数。</translation>
    </message>
    <message>
        <source>{guess} is the accuracy, which also counts the healthy people who were left alone.</source>
        <translation>{guess} 是准确率，它把判对的健康人也算了进去。</translation>
    </message>
    <message>
        <source>Precision asks how many of the alarms are right. Recall asks how many of the ill are found.</source>
        <translation>精确率问的是警报中有多少是对的。召回率问的是患者中有多少被找出。</translation>
    </message>
    <message>
        <source>What is its precision, as a percentage?</source>
        <translation>它的精确率是百分之多少？</translation>
    </message>
    <message>
        <source>What is its recall, as a percentage?</source>
        <translation>它的召回率是百分之多少？</translation>
    </message>
    <message>
        <source>{guess} would be nearly all of the ill. But the 95% counts everyone, and most people are healthy.</source>
        <translation>{guess} 几乎就是全部患者了。但 95% 算的是所有人，而大多数人是健康的。</translation>
    </message>
    <message>
        <source>How many people does it get wrong? Each of those is a false alarm or a miss.</source>
        <translation>它判错了多少人？其中每一个不是误报就是漏报。</translation>
    </message>
    <message>
        <source>Of these {people} people, {ill} are ill. A model gets 95% of all the people right.</source>
        <translation>这 {people} 人中有 {ill} 人患病。某个模型判对了所有人中的 95%。</translation>
    </message>
    <message>
        <source>False alarms: {alarms}.</source>
        <translation>误报：{alarms} 人。</translation>
    </message>
    <message>
        <source>It gets {wrong} wrong. It misses {misses}, and finds {hits}. Calling everyone healthy scores {lazy}.</source>
        <translation>它判错了 {wrong} 人。它漏掉 {misses} 人，找出 {hits} 人。把所有人都判为健康也能得到 {lazy}。</translation>
    </message>
    <message>
        <source>{guess} is how many it misses. The rest of the ill are found.</source>
        <translation>{guess} 是它漏掉的人数。其余的患者才是被找出的。</translation>
    </message>
    <message>
        <source>You find {found} of the 20. False alarms: {false_alarms}.</source>
        <translation>20 人中你找出了 {found} 人。误报：{false_alarms}。</translation>
    </message>
    <message>
        <source>Set the threshold to find at least 18 of the 20. False alarms allowed: {goal}.</source>
        <translation>设置阈值，找出 20 人中的至少 18 人。允许的误报数：{goal}。</translation>
    </message>
    <message>
        <source>A miss is a ▲ that is predicted as ●. It costs {miss}, and the table counts it at the bottom left. A false alarm is a ● that is predicted as ▲. It costs {alarm}, and is counted at the top right.</source>
        <translation>漏报是被预测为 ● 的 ▲，每个花费 {miss}，个数在表格的左下角。误报是被预测为 ▲ 的 ●，每个花费 {alarm}，个数在右上角。</translation>
    </message>
    <message>
        <source>If h is a true probability, the best threshold is {rule}, which is {alarm}/({alarm}+{miss}).</source>
        <translation>如果 h 是真实的概率，最佳阈值是 {rule}，即 {alarm}/({alarm}+{miss})。</translation>
    </message>
    <message>
        <source>Class 1 is junk mail. An alarm deletes a mail unread, and junk in the inbox does little harm.</source>
        <translation>类别 1 是垃圾邮件。警报会直接删掉邮件，而收件箱里有点垃圾邮件没什么害处。</translation>
    </message>
    <message>
        <source>Which threshold suits this best?</source>
        <translation>哪个阈值最合适？</translation>
    </message>
    <message>
        <source>A test screens 100 people. Of the ill, it finds {found} and misses {misses}. False alarms: {alarms}.</source>
        <translation>一项检测筛查了 100 人。患病且被找出：{found} 人。患病但被漏掉：{misses} 人。误报：{alarms} 人。</translation>
    </message>
    <message>
        <source>How many of the ill people does it find?</source>
        <translation>它找出了多少名患者？</translation>
    </message>
    <message>
        <source>You find only {found} of the 20. A lower threshold finds more.</source>
        <translation>你只找出了 20 人中的 {found} 人。降低阈值能找出更多。</translation>
    </message>
    <message>
        <source>You find {found} of the 20, but with {false_alarms} false alarms. Try a higher threshold.</source>
        <translation>你找出了 20 人中的 {found} 人，但误报了 {false_alarms} 人。试试更高的阈值。</translation>
    </message>
    <message>
        <source>You may miss two. Move the boundary until just two ill people are left on the healthy side.</source>
        <translation>你可以漏掉两人。移动边界，直到健康一侧恰好只剩两名患者。</translation>
    </message>
    <message>
        <source>Only 20 of these 150 people are ill. A ring marks a mistake.</source>
        <translation>这 150 人中只有 20 人患病。圆圈标出判错的点。</translation>
    </message>
    <message>
        <source>The fewest possible is {fewest}.</source>
        <translation>最少可以是 {fewest}。</translation>
    </message>
    <message>
        <source>A rare class gets low probabilities, so it often needs a threshold far below 0.5.</source>
        <translation>稀有类别得到的概率偏低，所以常常需要远低于 0.5 的阈值。</translation>
    </message>
    <message>
        <source>Misses: {missed}, false alarms: {false_alarms}. They cost {bill}. Try a higher threshold.</source>
        <translation>漏报 {missed} 个，误报 {false_alarms} 个，共花费 {bill}。试试更高的阈值。</translation>
    </message>
    <message>
        <source>Misses: {missed}, false alarms: {false_alarms}. Together they cost {bill}.</source>
        <translation>漏报 {missed} 个，误报 {false_alarms} 个，共花费 {bill}。</translation>
    </message>
    <message>
        <source>Misses: {missed}, false alarms: {false_alarms}. They cost {bill}. Try a lower threshold.</source>
        <translation>漏报 {missed} 个，误报 {false_alarms} 个，共花费 {bill}。试试更低的阈值。</translation>
    </message>
    <message>
        <source>An alarm pays when h × the price of a miss is more than (1 − h) × the price of a false alarm.</source>
        <translation>当 h × 漏报的花费大于 (1 − h) × 误报的花费时，发出警报才划算。</translation>
    </message>
    <message>
        <source>Set the threshold so that all the mistakes together cost {goal} or less.</source>
        <translation>设置阈值，使所有错误的总花费不超过 {goal}。</translation>
    </message>
    <message>
        <source>Name the picture</source>
        <translation>看图判断</translation>
    </message>
    <message>
        <source>Mend it with the degree</source>
        <translation>用多项式次数来修正</translation>
    </message>
    <message>
        <source>Mend it with λ</source>
        <translation>用 λ 来修正</translation>
    </message>
    <message>
        <source>Mend it with more points</source>
        <translation>用更多的点来修正</translation>
    </message>
    <message>
        <source>Would more data help?</source>
        <translation>更多数据有用吗？</translation>
    </message>
    <message>
        <source>Make a good model overfit</source>
        <translation>让好模型过拟合</translation>
    </message>
    <message>
        <source>The score is the share of points that are right.</source>
        <translation>得分是判对的点所占的比例。</translation>
    </message>
    <message>
        <source>Fresh points come from the same source, but the model is not trained on them.</source>
        <translation>新样本来自同一来源，但模型没有用它们训练过。</translation>
    </message>
    <message>
        <source>A model that underfits is too stiff even for its training points. This one scores {training} on them.</source>
        <translation>欠拟合的模型太僵硬，连训练点都拟合不好。这个模型在训练点上的得分是 {training}。</translation>
    </message>
    <message>
        <source>A good model follows the pattern, and does well on fresh points. This one scores {fresh} on them.</source>
        <translation>好的模型抓住了规律，在新样本上也表现良好。这个模型在新样本上的得分是 {fresh}。</translation>
    </message>
    <message>
        <source>A model that overfits does far worse on fresh points. This one goes from {training} to {fresh}.</source>
        <translation>过拟合的模型在新样本上会差很多。这个模型从 {training} 变为 {fresh}。</translation>
    </message>
    <message>
        <source>It underfits</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>It is about right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>It overfits</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Does it miss the pattern, follow the pattern, or chase single points?</source>
        <translation>它是没抓住规律、抓住了规律，还是在追逐个别的点？</translation>
    </message>
    <message>
        <source>This model has degree {used}. These points need degree {needed}, which scores {best} on fresh points.</source>
        <translation>这个模型的多项式次数是 {used}。这些点需要 {needed} 次，那样在新样本上的得分是 {best}。</translation>
    </message>
    <message>
        <source>The model was trained on these points.</source>
        <translation>模型是用这些点训练的。</translation>
    </message>
    <message>
        <source>How well does it fit?</source>
        <translation>它拟合得怎么样？</translation>
    </message>
    <message>
        <source>{training} on the training points, and {fresh} on fresh ones. Degree {degree} is too stiff.</source>
        <translation>训练点上是 {training}，新样本上是 {fresh}。{degree} 次太僵硬了。</translation>
    </message>
    <message>
        <source>Degree {degree} scores {fresh} on fresh points, and no simpler model gets there.</source>
        <translation>多项式次数为 {degree} 时，在新样本上得 {fresh}，更简单的模型都达不到。</translation>
    </message>
    <message>
        <source>{training} on the training points, but {fresh} on fresh ones. The extra bends fit only noise.</source>
        <translation>在训练点上得 {training}，在新样本上却只有 {fresh}。多出的弯曲只拟合了噪声。</translation>
    </message>
    <message>
        <source>Data costs money. Score {goal} or more on fresh points, with about as few training points as you can.</source>
        <translation>数据是要花钱的。请用尽量少的训练点，在新样本上达到 {goal} 或更高。</translation>
    </message>
    <message>
        <source>That is so when the gap is wide, and the goal lies inside it, well above the training cost.</source>
        <translation>这要求两条曲线差距大，目标位于两者之间，且明显高于训练代价。</translation>
    </message>
    <message>
        <source>That is so when the curves end on each other. Then only a more flexible model can help.</source>
        <translation>这要求两条曲线的末端重合。那时只有更灵活的模型才有帮助。</translation>
    </message>
    <message>
        <source>That is so when the curves end far apart, and the goal is below the training cost, which only rises.</source>
        <translation>这要求两条曲线的末端相距很远，且目标低于只会上升的训练代价。</translation>
    </message>
    <message>
        <source>The curves ended at {lower} and {before}. With ten times the points, cross-validation gives {after}.</source>
        <translation>两条曲线原先止于 {lower} 和 {before}。点数变为十倍后，交叉验证的代价是 {after}。</translation>
    </message>
    <message>
        <source>{fresh} on fresh points is enough, but a lower degree gets there too.</source>
        <translation>新样本上的 {fresh} 已经够了，但更低的多项式次数也能做到。</translation>
    </message>
    <message>
        <source>This is regression: the curve predicts a number. Its score is R², where 1 is a perfect fit, and anything below 0 is worse than guessing the mean.</source>
        <translation>这是回归：曲线预测的是一个数。它的得分是 R²，1 表示完全拟合，低于 0 则比直接猜平均值还差。</translation>
    </message>
    <message>
        <source>Start at degree 1, and stop as soon as the shape follows the pattern.</source>
        <translation>从 1 次开始，形状一跟上规律就停下。</translation>
    </message>
    <message>
        <source>Find the lowest degree that scores {goal} or more on fresh points.</source>
        <translation>找出能在新样本上得到 {goal} 或更高得分的最低多项式次数。</translation>
    </message>
    <message>
        <source>{training} on the training points, but {fresh} on fresh ones. λ is still too small.</source>
        <translation>训练点上是 {training}，新样本上却是 {fresh}。λ 还是太小。</translation>
    </message>
    <message>
        <source>λ = {lam} scores {fresh} on fresh points. The model is calm, and still follows the pattern.</source>
        <translation>λ = {lam} 在新样本上的得分是 {fresh}。模型平稳了，而且仍然跟随规律。</translation>
    </message>
    <message>
        <source>{training} on the training points, and {fresh} on fresh ones. λ is too large.</source>
        <translation>训练点上是 {training}，新样本上是 {fresh}。λ 太大了。</translation>
    </message>
    <message>
        <source>Raise λ from 0 until the wild bends are gone. Stop before the pattern goes too.</source>
        <translation>从 0 开始增大 λ，直到剧烈的弯曲消失。在规律也消失之前停下。</translation>
    </message>
    <message>
        <source>The degree is too high here. The penalty λ keeps the weights small, which calms the model.</source>
        <translation>这里的多项式次数太高了。惩罚 λ 让权重保持较小，从而使模型平稳。</translation>
    </message>
    <message>
        <source>Using only λ, score {goal} or more on fresh points.</source>
        <translation>只调 λ，在新样本上得到 {goal} 或更高的得分。</translation>
    </message>
    <message>
        <source>These {count} points score only {fresh} on fresh ones, which is bad luck. Fewer can do it.</source>
        <translation>这 {count} 个点在新样本上只得到 {fresh}，是运气不好。更少的点也能做到。</translation>
    </message>
    <message>
        <source>{count} points score {fresh} on fresh ones, but fewer than half as many are enough.</source>
        <translation>{count} 个点在新样本上得到 {fresh}，但不到一半的点就够了。</translation>
    </message>
    <message>
        <source>With {count} points, the same model scores {fresh} on fresh ones.</source>
        <translation>有了 {count} 个点，同一个模型在新样本上得到 {fresh}。</translation>
    </message>
    <message>
        <source>{training} on the training points, but {fresh} on fresh ones. Try more than {count} points.</source>
        <translation>训练点上是 {training}，新样本上却是 {fresh}。试试多于 {count} 个点。</translation>
    </message>
    <message>
        <source>Add points until the boundary stops changing its shape from one try to the next.</source>
        <translation>增加点数，直到边界的形状不再每次都变。</translation>
    </message>
    <message>
        <source>A model of degree {used} can learn a few points by heart.</source>
        <translation>{used} 次的模型可以把少量的点死记下来。</translation>
    </message>
    <message>
        <source>About {needed} points are enough here. The higher the degree, the more it needs.</source>
        <translation>这里大约 {needed} 个点就够了。多项式次数越高，需要的点越多。</translation>
    </message>
    <message>
        <source>Yes: the gap between the curves will close</source>
        <translation>能：两条曲线的差距会缩小</translation>
    </message>
    <message>
        <source>No: the curves have already met</source>
        <translation>不能：两条曲线已经会合</translation>
    </message>
    <message>
        <source>No: the gap is wide, but the goal is below both curves</source>
        <translation>不能：差距虽大，但目标低于两条曲线</translation>
    </message>
    <message>
        <source>With more points, the two curves move towards each other. Where will they meet?</source>
        <translation>点越多，两条曲线越靠近。它们会在哪里会合？</translation>
    </message>
    <message>
        <source>A learning curve shows the cost as points are added. Cross-validation measures it on points that the model was not trained on.</source>
        <translation>学习曲线显示代价如何随点数增加而变化。交叉验证是在模型没有训练过的点上测量代价。</translation>
    </message>
    <message>
        <source>Would ten times as many points bring the cross-validation cost below {goal}?</source>
        <translation>点数增加到十倍，能让交叉验证代价低于 {goal} 吗？</translation>
    </message>
    <message>
        <source>goal: {goal}</source>
        <translation>目标：{goal}</translation>
    </message>
    <message>
        <source>Only {training} on the training points: the model cannot reach yours. Give them more room.</source>
        <translation>训练点上只有 {training}：模型够不着你的点。给它们留出更多空间。</translation>
    </message>
    <message>
        <source>Still {fresh} on fresh points. Points that agree with the pattern do no harm.</source>
        <translation>新样本上仍有 {fresh}。符合规律的点不会造成损害。</translation>
    </message>
    <message>
        <source>{training} on the training points, but {fresh} on fresh ones. The model has learnt your noise.</source>
        <translation>训练点上是 {training}，新样本上却是 {fresh}。模型学会了你的噪声。</translation>
    </message>
    <message>
        <source>You have added {added} points, but only five are allowed.</source>
        <translation>你添加了 {added} 个点，但只允许五个。</translation>
    </message>
    <message>
        <source>Down to {fresh} on fresh points. Spread your points out, so that each spoils another area.</source>
        <translation>新样本上降到了 {fresh}。把你的点分散开，让每个点破坏不同的区域。</translation>
    </message>
    <message>
        <source>Put each point into a gap among the points of the other class.</source>
        <translation>把每个点放进另一类的点之间的空隙里。</translation>
    </message>
    <message>
        <source>This flexible model scores {before} on fresh points.</source>
        <translation>这个灵活的模型在新样本上的得分是 {before}。</translation>
    </message>
    <message>
        <source>Add up to five points. Bring the fresh score down to {goal}, but keep 95% on the training points.</source>
        <translation>最多添加五个点。把新样本上的得分降到 {goal}，同时让训练点上保持 95%。</translation>
    </message>
    <message>
        <source>What will this λ do?</source>
        <translation>这个 λ 会带来什么？</translation>
    </message>
    <message>
        <source>Let L1 drop terms</source>
        <translation>让 L1 去掉一些项</translation>
    </message>
    <message>
        <source>Keep 90% with the fewest terms</source>
        <translation>用最少的项保持 90%</translation>
    </message>
    <message>
        <source>Choose λ with one look</source>
        <translation>只看一次，选出 λ</translation>
    </message>
    <message>
        <source>Training falls, fresh rises</source>
        <translation>训练得分下降，新样本得分上升</translation>
    </message>
    <message>
        <source>That happens when a larger λ calms a model that overfits.</source>
        <translation>更大的 λ 使过拟合的模型平稳下来时，就会这样。</translation>
    </message>
    <message>
        <source>Both fall</source>
        <translation>两者都下降</translation>
    </message>
    <message>
        <source>That happens when λ grows so large that the model underfits.</source>
        <translation>λ 大到使模型欠拟合时，就会这样。</translation>
    </message>
    <message>
        <source>Both rise</source>
        <translation>两者都上升</translation>
    </message>
    <message>
        <source>That happens when a smaller λ frees a model that underfits.</source>
        <translation>更小的 λ 给欠拟合的模型松绑时，就会这样。</translation>
    </message>
    <message>
        <source>Training rises, fresh falls</source>
        <translation>训练得分上升，新样本得分下降</translation>
    </message>
    <message>
        <source>That happens when λ gets so small that the model overfits.</source>
        <translation>λ 小到使模型过拟合时，就会这样。</translation>
    </message>
    <message>
        <source>A larger λ pulls the model away from its training points. Is that what this picture needs?</source>
        <translation>更大的 λ 会把模型从训练点旁拉开。这幅图需要这样吗？</translation>
    </message>
    <message>
        <source>This model has degree {used} and λ = {old}.</source>
        <translation>这个模型的多项式次数是 {used}，λ = {old}。</translation>
    </message>
    <message>
        <source>λ becomes {new}. What happens to the training score and the fresh score?</source>
        <translation>λ 变为 {new}。训练得分和新样本得分会怎样？</translation>
    </message>
    <message>
        <source>Before, it scored {training} on the training points and {fresh} on fresh ones.</source>
        <translation>之前，它在训练点上的得分是 {training}，在新样本上是 {fresh}。</translation>
    </message>
    <message>
        <source>λ = {lam} leaves {terms} terms, and they get {training} right.</source>
        <translation>λ = {lam} 留下 {terms} 项，判对了 {training}。</translation>
    </message>
    <message>
        <source>λ = {lam} leaves few enough terms, but only {training} are right. Try a smaller λ.</source>
        <translation>λ = {lam} 留下的项够少了，但只判对了 {training}。试试更小的 λ。</translation>
    </message>
    <message>
        <source>λ = {lam} still leaves {terms} terms. A larger λ drops more.</source>
        <translation>λ = {lam} 仍留下 {terms} 项。更大的 λ 会去掉更多。</translation>
    </message>
    <message>
        <source>Raise λ slowly, and stop as soon as few enough terms are left.</source>
        <translation>慢慢增大 λ，剩下的项一够少就停下。</translation>
    </message>
    <message>
        <source>The L1 penalty sets weights to exactly 0, which drops their terms. Each bar is a weight.</source>
        <translation>L1 惩罚会把权重变成恰好为 0，从而去掉对应的项。每根条形是一个权重。</translation>
    </message>
    <message>
        <source>Find a λ that leaves at most {most} of the 15 terms, and keeps {goal} of the points right.</source>
        <translation>找一个 λ，使 15 项中最多留下 {most} 项，并且仍判对 {goal} 的点。</translation>
    </message>
    <message>
        <source>L1 chooses terms for you. The usual L2 penalty only shrinks them, and keeps them all.</source>
        <translation>L1 会替你挑选项。常用的 L2 惩罚只会缩小它们，一项也不去掉。</translation>
    </message>
    <message>
        <source>{training} are right, and no smaller set of terms reaches 90%.</source>
        <translation>判对了 {training}，而且再少的项都达不到 90%。</translation>
    </message>
    <message>
        <source>{training} are right, but fewer terms can reach 90% too.</source>
        <translation>判对了 {training}，但更少的项也能达到 90%。</translation>
    </message>
    <message>
        <source>Only {training} are right. You have switched off a term that the shape needs.</source>
        <translation>只判对了 {training}。你关掉了这个形状所需要的项。</translation>
    </message>
    <message>
        <source>A ring needs x₁² and x₂². Four corners need x₁x₂. A U shape needs one square, and the other input.</source>
        <translation>圆环需要 x₁² 和 x₂²。四个角需要 x₁x₂。U 形需要一个平方项和另一个输入。</translation>
    </message>
    <message>
        <source>Look at the shape. Keep only the terms that it needs to get 90% right. Check shows the model.</source>
        <translation>观察形状，只保留达到 90% 正确率所需的项。检查后会显示模型。</translation>
    </message>
    <message>
        <source>The cross-validation cost is lowest at λ = {chosen}, which scores {best} on fresh points. Another λ may score the same or more. But you cannot know that before you look, so only the curves judge your choice.</source>
        <translation>交叉验证的代价在 λ = {chosen} 时最低，它在新样本上得 {best}。别的 λ 可能得分相同，甚至更高。但在看之前你无法知道这一点，所以只根据曲线来评判你的选择。</translation>
    </message>
    <message>
        <source>Each term lets the boundary bend in another way. A model with fewer terms has less room to overfit.</source>
        <translation>每一项都让边界多一种弯曲的方式。项越少，模型过拟合的余地越小。</translation>
    </message>
    <message>
        <source>λ = {lam} is left of the lowest cross-validation cost. The training curve always prefers a small λ.</source>
        <translation>λ = {lam} 在交叉验证代价最低点的左边。训练曲线总是偏爱小的 λ。</translation>
    </message>
    <message>
        <source>λ = {lam} is near the lowest cross-validation cost. Your one look gives an honest {fresh}.</source>
        <translation>λ = {lam} 接近交叉验证代价的最低点。只看这一次，得到的 {fresh} 是可信的。</translation>
    </message>
    <message>
        <source>λ = {lam} is right of the lowest cross-validation cost, where both costs rise.</source>
        <translation>λ = {lam} 在交叉验证代价最低点的右边，那里两种代价都在上升。</translation>
    </message>
    <message>
        <source>Cross-validation scores each λ on points that were left out, so it needs no test set.</source>
        <translation>交叉验证用留出的点给每个 λ 打分，所以不需要测试集。</translation>
    </message>
    <message>
        <source>Fresh points are your test set, and you may look at them only once. The curves use no test points.</source>
        <translation>新样本就是你的测试集，你只能看一次。这些曲线没有用到测试点。</translation>
    </message>
    <message>
        <source>Choose λ from the curves. Then Check takes your one look.</source>
        <translation>根据曲线选择 λ。按“检查”就是看那唯一的一次。</translation>
    </message>
    <message>
        <source>{guess} trusts the test score. But the best of 12 tries is partly luck, and luck does not repeat.</source>
        <translation>{guess} 是相信了测试得分。但 12 次尝试中最好的一次有运气成分，而运气不会重来。</translation>
    </message>
    <message>
        <source>Which of the two scores played no part in choosing the model?</source>
        <translation>两个得分中，哪一个没有参与模型的挑选？</translation>
    </message>
    <message>
        <source>With other data, a classmate tried 12 models on 10 test points, and kept the one that did best. It scores {unseen} on those test points, and {validated} in cross-validation.</source>
        <translation>一位同学用另一份数据，在 10 个测试点上试了 12 个模型，留下了最好的一个。它在这些测试点上得到 {unseen}，在交叉验证中得到 {validated}。</translation>
    </message>
    <message>
        <source>About what percentage of 300 fresh points will it get right?</source>
        <translation>在 300 个新样本中，它大约能判对百分之多少？</translation>
    </message>
    <message>
        <source>The classmate would report {unseen}, but gets {fresh}. A test set that is used for choosing flatters.</source>
        <translation>这位同学会报告 {unseen}，实际却只有 {fresh}。用来挑选模型的测试集会给出虚高的得分。</translation>
    </message>
    <message>
        <source>Take one step downhill</source>
        <translation>向下走一步</translation>
    </message>
    <message>
        <source>Arrive in 30 steps</source>
        <translation>30 步之内到达</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>哪里出了问题？</translation>
    </message>
    <message>
        <source>Where will J end?</source>
        <translation>J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>{guess} is a step uphill. Subtract, so that θ₁ moves against the slope.</source>
        <translation>{guess} 是往上坡走了一步。要用减法，让 θ₁ 逆着斜率移动。</translation>
    </message>
    <message>
        <source>{guess} leaves out α. Multiply the slope by α first.</source>
        <translation>{guess} 漏掉了 α。先把斜率乘以 α。</translation>
    </message>
    <message>
        <source>{guess} is only the change. Add it to the old θ₁.</source>
        <translation>{guess} 只是变化量。要把它加到原来的 θ₁ 上。</translation>
    </message>
    <message>
        <source>The rule is: new θ₁ = old θ₁ − α × slope.</source>
        <translation>规则是：新 θ₁ = 旧 θ₁ − α × 斜率。</translation>
    </message>
    <message>
        <source>The picture shows J for every θ₀ and θ₁. Now θ₁ is {weight}, and the slope ∂J/∂θ₁ is {slope}.</source>
        <translation>图中是每一对 θ₀ 和 θ₁ 对应的 J。现在 θ₁ 是 {weight}，斜率 ∂J/∂θ₁ 是 {slope}。</translation>
    </message>
    <message>
        <source>Gradient descent takes one step with α = {rate}. What is the new θ₁?</source>
        <translation>梯度下降以 α = {rate} 走一步。新的 θ₁ 是多少？</translation>
    </message>
    <message>
        <source>{weight} − {rate} × ({slope}) = {right}. The step goes against the slope, and J falls. The star is the lowest J.</source>
        <translation>{weight} − {rate} × ({slope}) = {right}。这一步逆着斜率走，J 下降。星号处的 J 最低。</translation>
    </message>
    <message>
        <source>With α = {alpha}, J is within 1% of the best from step {steps} on.</source>
        <translation>α = {alpha} 时，从第 {steps} 步起，J 比最低值高出不超过 1%。</translation>
    </message>
    <message>
        <source>An empty field lets the app choose α. Find one yourself.</source>
        <translation>留空会让程序选择 α。请自己找一个。</translation>
    </message>
    <message>
        <source>J is {excess} above the best, and still falling. α is too small.</source>
        <translation>J 比最低值高 {excess}，而且还在下降。α 太小了。</translation>
    </message>
    <message>
        <source>α = {alpha} is too large. The steps jump over the lowest point, so J does not settle in time.</source>
        <translation>α = {alpha} 太大了。步子跨过了最低点，所以 J 不能及时稳定下来。</translation>
    </message>
    <message>
        <source>Multiply or divide α by about 3 at each try. Large inputs need a small α.</source>
        <translation>每次把 α 乘以或除以 3 左右。输入的数值大，α 就要小。</translation>
    </message>
    <message>
        <source>Find an α that brings J within 1% of the best in 30 steps. Check shows the run.</source>
        <translation>找一个 α，使 J 在 30 步内比最低值高出不超过 1%。按“检查”可以看到训练过程。</translation>
    </message>
    <message>
        <source>No α suits all data. The good ones lie a little below the α at which J begins to jump.</source>
        <translation>没有哪个 α 适合所有数据。好的 α 比让 J 开始跳动的那个值略小。</translation>
    </message>
    <message>
        <source>The learning rate α sets the size of each step of gradient descent.</source>
        <translation>学习率 α 决定梯度下降每一步的大小。</translation>
    </message>
    <message>
        <source>With degree {degree} the boundary can bend, and J falls to {cost}.</source>
        <translation>用 {degree} 次时边界可以弯曲，J 降到了 {cost}。</translation>
    </message>
    <message>
        <source>J stays at {cost}. No straight line separates these classes.</source>
        <translation>J 停在 {cost}。没有哪条直线能分开这两类。</translation>
    </message>
    <message>
        <source>Degree {degree} gives a J of {cost}, but a lower degree is enough.</source>
        <translation>{degree} 次得到的 J 是 {cost}，但更低的多项式次数就够了。</translation>
    </message>
    <message>
        <source>Look at the shape that the boundary needs. Degree 1 is a straight line.</source>
        <translation>看看边界需要什么形状。1 次是一条直线。</translation>
    </message>
    <message>
        <source>Training did its job, but the model is too simple.</source>
        <translation>训练没有问题，是模型太简单了。</translation>
    </message>
    <message>
        <source>Bring J below {goal}, with the lowest degree that can.</source>
        <translation>用尽可能低的多项式次数，把 J 降到 {goal} 以下。</translation>
    </message>
    <message>
        <source>Now mend the run that you have just seen.</source>
        <translation>现在来修正你刚才看到的那次训练。</translation>
    </message>
    <message>
        <source>α is too small</source>
        <translation>α 太小</translation>
    </message>
    <message>
        <source>With too small an α, J falls smoothly, and is still falling at the end.</source>
        <translation>α 太小时，J 平稳下降，到最后仍在下降。</translation>
    </message>
    <message>
        <source>α is too large</source>
        <translation>α 太大</translation>
    </message>
    <message>
        <source>With too large an α, J goes up as well as down.</source>
        <translation>α 太大时，J 有升有降。</translation>
    </message>
    <message>
        <source>The model is too simple</source>
        <translation>模型太简单</translation>
    </message>
    <message>
        <source>With too simple a model, J soon goes flat at its best, but that is high.</source>
        <translation>模型太简单时，J 很快就在最低值处变平，但这个值很高。</translation>
    </message>
    <message>
        <source>The model overfits</source>
        <translation>模型过拟合</translation>
    </message>
    <message>
        <source>A cost on the training points alone cannot show overfitting.</source>
        <translation>只看训练点上的代价，看不出过拟合。</translation>
    </message>
    <message>
        <source>Look at the end of the curve. Is it falling, jumping or flat?</source>
        <translation>看曲线的末端。它是在下降、在跳动，还是平的？</translation>
    </message>
    <message>
        <source>This is the cost J during a run of gradient descent. The result is poor.</source>
        <translation>这是一次梯度下降过程中的代价 J。结果不理想。</translation>
    </message>
    <message>
        <source>What does the curve say is wrong?</source>
        <translation>从曲线看，问题出在哪里？</translation>
    </message>
    <message>
        <source>We train again with λ = 1. Where will J end?</source>
        <translation>改用 λ = 1 重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>We train again with degree 4. Where will J end?</source>
        <translation>改用 4 次重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>We train again from another starting θ. Where will J end?</source>
        <translation>从另一个初始 θ 重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>We train again with half the α. Where will J end?</source>
        <translation>把 α 减半后重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>We train again with λ = 20. Where will J end?</source>
        <translation>改用 λ = 20 重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>We train again with degree 1. Where will J end?</source>
        <translation>改用 1 次重新训练。J 最终会停在哪里？</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>The lowest J falls only when the model gets more freedom: more terms, or a smaller λ.</source>
        <translation>只有模型更自由时，J 的最低值才会下降：项更多，或者 λ 更小。</translation>
    </message>
    <message>
        <source>At the same value</source>
        <translation>同一个值</translation>
    </message>
    <message>
        <source>J has one lowest point. α and the start change the way there, and not the end.</source>
        <translation>J 只有一个最低点。α 和起点改变的是路径，而不是终点。</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>The lowest J rises only when the model loses freedom: fewer terms, or a larger λ.</source>
        <translation>只有模型更受限时，J 的最低值才会上升：项更少，或者 λ 更大。</translation>
    </message>
    <message>
        <source>Does the change alter J itself, or only the way down it?</source>
        <translation>这个改变影响的是 J 本身，还是只影响下降的路径？</translation>
    </message>
    <message>
        <source>This run has degree 2 and the penalty λ = 5. It has enough steps to arrive, and so will the next.</source>
        <translation>这次训练的多项式次数是 2，惩罚 λ = 5。它的步数足够到达最低点，下一次也一样。</translation>
    </message>
    <message>
        <source>Step {number}: {changes}. Page Up takes it back, and Edit scene gives it a sentence.</source>
        <translation>步骤 {number}：{changes}。按 Page Up 可退回，在“编辑场景”中可为它写一句话。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Switch parts of the model off, so that a scene’s steps can bring them in one at a time.</source>
        <translation>关闭模型的某些部分，让场景的步骤逐个引入它们。</translation>
    </message>
    <message>
        <source>The colours that show the probability.</source>
        <translation>表示概率的颜色。</translation>
    </message>
    <message>
        <source>The line where the predicted class changes.</source>
        <translation>预测类别发生变化的那条线。</translation>
    </message>
    <message>
        <source>The model’s curve over one input.</source>
        <translation>模型在单个输入上的曲线。</translation>
    </message>
    <message>
        <source>Add the change as a step</source>
        <translation>把改动添加为步骤</translation>
    </message>
    <message>
        <source>In a scene, change the picture and then choose this. Page Down will make the same change.</source>
        <translation>在场景中先改变画面，再选择此项。之后按 Page Down 会做出同样的改动。</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add or remove a mark</source>
        <translation>添加或移除标记</translation>
    </message>
    <message>
        <source>Highlight a point, a row of a table or a spot in a plot, and give it a label with an arrow.</source>
        <translation>突出一个点、表中的一行或图中的一个位置，并加上带箭头的标签。</translation>
    </message>
    <message>
        <source>Remove all marks</source>
        <translation>移除所有标记</translation>
    </message>
    <message>
        <source>Take the highlights and the labels off the picture.</source>
        <translation>去掉图上的突出显示和标签。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Leave it empty for a mark with no label.</source>
        <translation>留空则只有标记，没有标签。</translation>
    </message>
    <message>
        <source>Type a label, or just press Enter</source>
        <translation>输入标签，或直接按 Enter</translation>
    </message>
    <message>
        <source>Click a point, a row or a spot, or drag from it to where its label goes. A click removes a mark.</source>
        <translation>点击一个点、一行或一个位置，或从它拖到标签该放的地方。点击已有的标记可将其移除。</translation>
    </message>
    <message>
        <source>show {part}</source>
        <translation>显示{part}</translation>
    </message>
    <message>
        <source>hide {part}</source>
        <translation>隐藏{part}</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>项</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>固定的训练</translation>
    </message>
    <message>
        <source>only words</source>
        <translation>只有文字</translation>
    </message>
    <message>
        <source>another plot</source>
        <translation>另一种图</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>marks: {count}</source>
        <translation>标记：{count}</translation>
    </message>
    <message>
        <source>iteration {number}</source>
        <translation>第 {number} 次迭代</translation>
    </message>
    <message>
        <source>line {number} of the derivation</source>
        <translation>推导的第 {number} 行</translation>
    </message>
    <message>
        <source>the view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Go on: {title}</source>
        <translation>继续：{title}</translation>
    </message>
    <message>
        <source>The solution is kept, and the scene is back at its start.</source>
        <translation>解答已保存，场景已回到起始状态。</translation>
    </message>
    <message>
        <source>Take away all the ticks in Lessons and Practice?</source>
        <translation>要清除课程和练习中的所有完成标记吗？</translation>
    </message>
    <message>
        <source>Practice…</source>
        <translation>练习…</translation>
    </message>
    <message>
        <source>Try a challenge, and the app says how it went.</source>
        <translation>尝试一个挑战，程序会告诉你结果如何。</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>The student’s view, attempts and progress.</source>
        <translation>学生视图、尝试和进度。</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>检查我的答案</translation>
    </message>
    <message>
        <source>Hand in your answer, and see how it went.</source>
        <translation>提交你的答案，看看结果如何。</translation>
    </message>
    <message>
        <source>Another challenge</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>The same kind of challenge, on new data.</source>
        <translation>同一类挑战，换一组数据。</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The same scene, with every setting, tab and tool.</source>
        <translation>同一个场景，带有全部设置、标签页和工具。</translation>
    </message>
    <message>
        <source>Student’s view</source>
        <translation>学生视图</translation>
    </message>
    <message>
        <source>Only the words, the picture and the task, as a student sees them.</source>
        <translation>只显示文字、图片和任务，与学生看到的一样。</translation>
    </message>
    <message>
        <source>Keep as the solution</source>
        <translation>保留为解答</translation>
    </message>
    <message>
        <source>Show me will play what is on screen. The attempts so far are forgotten.</source>
        <translation>“演示给我看”将播放屏幕上的做法。此前的尝试会被清除。</translation>
    </message>
    <message>
        <source>Forget attempts</source>
        <translation>清除尝试</translation>
    </message>
    <message>
        <source>Take the answers that were checked out of every scene, before you hand the file out.</source>
        <translation>在分发文件之前，清除每个场景中已提交的答案。</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Start Lessons and Practice afresh.</source>
        <translation>重新开始课程和练习。</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>Nothing: the scene has no goal</source>
        <translation>什么也不做：场景没有目标</translation>
    </message>
    <message>
        <source>Chooses an answer</source>
        <translation>选择一个答案</translation>
    </message>
    <message>
        <source>Guesses a number</source>
        <translation>猜一个数</translation>
    </message>
    <message>
        <source>Changes settings until conditions are met</source>
        <translation>调整设置，直到满足条件</translation>
    </message>
    <message>
        <source>The student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>What the student does before the reveal.</source>
        <translation>学生在揭晓之前做什么。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A hint, which is shown on request</source>
        <translation>一条提示，在学生需要时显示</translation>
    </message>
    <message>
        <source>Answer {number} is right</source>
        <translation>答案 {number} 是正确的</translation>
    </message>
    <message>
        <source>The right answer.</source>
        <translation>正确答案。</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>答案 {number}</translation>
    </message>
    <message>
        <source>Reply to answer {number}</source>
        <translation>对答案 {number} 的回应</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正确的数</translation>
    </message>
    <message>
        <source>Near enough</source>
        <translation>足够接近</translation>
    </message>
    <message>
        <source>The margin</source>
        <translation>允许的误差</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unit, such as %</source>
        <translation>单位，例如 %</translation>
    </message>
    <message>
        <source>The student may change this.</source>
        <translation>学生可以改变这一项。</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>没有条件</translation>
    </message>
    <message>
        <source>Condition {number}</source>
        <translation>条件 {number}</translation>
    </message>
    <message>
        <source>What is measured.</source>
        <translation>衡量的是什么。</translation>
    </message>
    <message>
        <source>Side {number}</source>
        <translation>方向 {number}</translation>
    </message>
    <message>
        <source>Which side of the limit is wanted.</source>
        <translation>要求在界限的哪一侧。</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Limit {number}</source>
        <translation>界限 {number}</translation>
    </message>
    <message>
        <source>such as 85%</source>
        <translation>例如 85%</translation>
    </message>
    <message>
        <source>The student may change only:</source>
        <translation>学生只能改变：</translation>
    </message>
    <message>
        <source>The goal is met when:</source>
        <translation>满足以下条件即达到目标：</translation>
    </message>
    <message>
        <source>now {value}</source>
        <translation>当前 {value}</translation>
    </message>
    <message>
        <source>Type a number into each field that needs one.</source>
        <translation>请在每个需要数字的栏中输入一个数。</translation>
    </message>
    <message>
        <source>Write two to four answers, and mark the right one.</source>
        <translation>请写二到四个答案，并标出正确的一个。</translation>
    </message>
    <message>
        <source>Tick what the student may change, and set at least one condition.</source>
        <translation>请勾选学生可以改变的内容，并至少设置一个条件。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Start this challenge. It is new each time.</source>
        <translation>开始这个挑战。每次都是新的。</translation>
    </message>
    <message>
        <source>Start: {title}</source>
        <translation>开始：{title}</translation>
    </message>
    <message>
        <source>The first that is not done.</source>
        <translation>第一个还没有完成的。</translation>
    </message>
    <message>
        <source>Try something, press Check, and the picture answers. A tick means that you solved it yourself.</source>
        <translation>试一试，按“检查”，图片就会给出回答。打勾表示你独立完成了。</translation>
    </message>
    <message>
        <source>TRY IT YOURSELF</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Practice: {level}</source>
        <translation>练习：{level}</translation>
    </message>
    <message>
        <source>Each class has an equation of its own.</source>
        <translation>每个类别各有一个方程。</translation>
    </message>
    <message>
        <source>{title}: answers</source>
        <translation>{title}：答案</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Graph paper, to place points at values that are called out.</source>
        <translation>显示方格，便于按报出的数值放置点。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Draw over the slide, such as a guess before the reveal. A right-click takes a stroke back.</source>
        <translation>在幻灯片上作画，例如在揭晓前画出猜测。右键单击可撤回一笔。</translation>
    </message>
    <message>
        <source>Wipe the ink</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Leave practice</source>
        <translation>离开练习</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>还有 {count} 行</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>From a line to a probability</source>
        <translation>从直线到概率</translation>
    </message>
    <message>
        <source>The hours x give a score z. The sigmoid σ turns z into a probability h.</source>
        <translation>由学习时长 x 算出得分 z，再由 sigmoid 函数 σ 把 z 变成概率 h。</translation>
    </message>
    <message>
        <source>The weights are the same. We predict class 1 where h reaches a threshold. So far the threshold was 0.5.</source>
        <translation>权重不变。h 达到阈值时，我们预测为类别 1。此前阈值一直是 0.5。</translation>
    </message>
    <message>
        <source>Raise the threshold to 0.7. Which way does the boundary move?</source>
        <translation>把阈值提高到 0.7，边界会往哪边移？</translation>
    </message>
    <message>
        <source>It shifts into class 1, and now misses 10 of its 30 points (ringed).</source>
        <translation>平移到类别 1 一侧，漏掉了该类 30 个点中的 10 个（已圈出）。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>One confident mistake</source>
        <translation>一个很有把握的错误</translation>
    </message>
    <message>
        <source>At the start, the line gets one point wrong. That point pays 14, and all the others together pay 0.13.</source>
        <translation>开始时，直线只判错一个点。这个点的损失是 14，其余所有点加起来才 0.13。</translation>
    </message>
    <message>
        <source>The run from the book</source>
        <translation>书中的那次训练</translation>
    </message>
    <message>
        <source>When h = y. Each point adds just its error h − y times its input.</source>
        <translation>当 h = y 时。每个点贡献的只是它的误差 h − y 乘以输入。</translation>
    </message>
    <message>
        <source>The wrong ones, 1 and 2. A point that is sure and right has an error near 0.</source>
        <translation>判错的点，即第 1、2 个。有把握又判对的点，误差接近 0。</translation>
    </message>
    <message>
        <source>The curve was almost flat at the end. Have we reached the optimum?</source>
        <translation>曲线最后几乎已经平了。我们到达最优解了吗？</translation>
    </message>
    <message>
        <source>Learning rate and scaling</source>
        <translation>学习率与特征缩放</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>Sigmoid 函数</translation>
    </message>
    <message>
        <source>After how many hours is the probability of passing 0.5?</source>
        <translation>学习时长为多少时，及格的概率是 0.5？</translation>
    </message>
    <message>
        <source>After 5 hours. There z = 0, so h = 0.5.</source>
        <translation>5 小时。此时 z = 0，所以 h = 0.5。</translation>
    </message>
    <message>
        <source>Two inputs</source>
        <translation>两个输入</translation>
    </message>
    <message>
        <source>The weights θ make the score. We predict class 1 where z is positive.</source>
        <translation>得分由权重 θ 算出。z 为正时，我们预测为类别 1。</translation>
    </message>
    <message>
        <source>A stricter threshold</source>
        <translation>更严格的阈值</translation>
    </message>
    <message>
        <source>Squares in the score</source>
        <translation>在得分中加入平方项</translation>
    </message>
    <message>
        <source>No straight line can separate these classes. So we give the score new terms: the squares.</source>
        <translation>没有直线能分开这两类，所以我们给得分加入新的项：平方项。</translation>
    </message>
    <message>
        <source>What shape is the boundary z = 0 now?</source>
        <translation>现在边界 z = 0 是什么形状？</translation>
    </message>
    <message>
        <source>A circle of radius 1. New terms let the same model bend.</source>
        <translation>半径为 1 的圆。有了新的项，同一个模型也能弯曲。</translation>
    </message>
    <message>
        <source>What a point pays</source>
        <translation>每个点的损失</translation>
    </message>
    <message>
        <source>In class 1, who pays more: one point with h = 0.01, or five with h = 0.5?</source>
        <translation>在类别 1 中，谁的损失更大：一个 h = 0.01 的点，还是五个 h = 0.5 的点？</translation>
    </message>
    <message>
        <source>The one point: 4.6 against 3.5. To be sure and wrong is very expensive.</source>
        <translation>前者更大：4.6 比 3.5。很有把握却判错，损失非常大。</translation>
    </message>
    <message>
        <source>Be the optimizer</source>
        <translation>你来当优化器</translation>
    </message>
    <message>
        <source>The cost J is the mean loss of the m points. An optimizer looks for the θ with the lowest J.</source>
        <translation>代价 J 是 m 个点的平均损失。优化器要找出使 J 最小的 θ。</translation>
    </message>
    <message>
        <source>Put the line between the classes. The round handles turn it, and the square one sets its sharpness.</source>
        <translation>把线放在两个类别之间。圆形手柄可以转动它，方形手柄调节陡度。</translation>
    </message>
    <message>
        <source>The landscape of the cost</source>
        <translation>代价曲面</translation>
    </message>
    <message>
        <source>The slope of the cost</source>
        <translation>代价函数的梯度</translation>
    </message>
    <message>
        <source>The recipe from the book</source>
        <translation>书中的做法</translation>
    </message>
    <message>
        <source>Machine Learning in Action uses the log-likelihood ℓ in place of J. It repeats this step, whose size is set by the learning rate α.</source>
        <translation>《机器学习实战》用对数似然 ℓ 代替 J。它反复执行这一步，步长由学习率 α 决定。</translation>
    </message>
    <message>
        <source>One step, in numbers</source>
        <translation>用数字算一步</translation>
    </message>
    <message>
        <source>500 steps</source>
        <translation>500 步</translation>
    </message>
    <message>
        <source>One step is called an iteration. The book takes 500 of them, with α = 0.001.</source>
        <translation>走一步叫作一次迭代。书中取 α = 0.001，迭代 500 次。</translation>
    </message>
    <message>
        <source>Is the run finished?</source>
        <translation>训练完成了吗？</translation>
    </message>
    <message>
        <source>This is the boundary after the book’s 500 steps. It gets 93 of the 100 points right.</source>
        <translation>这是按书中做法走 500 步后的边界。100 个点中它判对了 93 个。</translation>
    </message>
    <message>
        <source>No: the optimum (dashed) has J = 0.141. The run only used up its steps.</source>
        <translation>没有：最优解（虚线）的 J = 0.141。训练只是用完了步数。</translation>
    </message>
    <message>
        <source>A small learning rate</source>
        <translation>较小的学习率</translation>
    </message>
    <message>
        <source>Gradient descent steps against the gradient.</source>
        <translation>梯度下降沿梯度的反方向前进。</translation>
    </message>
    <message>
        <source>A larger learning rate</source>
        <translation>较大的学习率</translation>
    </message>
    <message>
        <source>The start is the same, and α is 100 times larger.</source>
        <translation>起点不变，α 变为原来的 100 倍。</translation>
    </message>
    <message>
        <source>Larger still</source>
        <translation>再大一些</translation>
    </message>
    <message>
        <source>A larger α was faster. So we raise it again.</source>
        <translation>α 大一些就更快，那我们再把它调大。</translation>
    </message>
    <message>
        <source>Whenever the run comes near the bottom, its long steps throw it out again.</source>
        <translation>每当接近谷底，过长的步子又会把它甩出去。</translation>
    </message>
    <message>
        <source>Too large, in regression</source>
        <translation>回归中的过大学习率</translation>
    </message>
    <message>
        <source>Linear regression fits a line to numbers. Its cost, the squared error, gets ever steeper away from the bottom.</source>
        <translation>线性回归用直线拟合数值。它的代价是平方误差，离谷底越远越陡。</translation>
    </message>
    <message>
        <source>Here α = 2.1 is a little too large. What will J do?</source>
        <translation>这里 α = 2.1，稍微大了一点。J 会怎样？</translation>
    </message>
    <message>
        <source>It explodes. Each step lands higher up the other side of the bowl.</source>
        <translation>它会发散。每一步都落到碗另一侧更高的地方。</translation>
    </message>
    <message>
        <source>Inputs of different sizes</source>
        <translation>大小悬殊的输入</translation>
    </message>
    <message>
        <source>A safe α is 0.06. How far will 200 steps get?</source>
        <translation>安全的 α 是 0.06。200 步能走多远？</translation>
    </message>
    <message>
        <source>Not far. They drop into the valley, and then creep along its floor.</source>
        <translation>走不远。先落进山谷，然后沿着谷底慢慢爬。</translation>
    </message>
    <message>
        <source>The first steps are long, but they only go down the wall.</source>
        <translation>最初几步很长，但只是沿谷壁往下走。</translation>
    </message>
    <message>
        <source>Only a short way</source>
        <translation>只走一小段</translation>
    </message>
    <message>
        <source>An α that is safe for the walls is far too small for the floor.</source>
        <translation>对谷壁安全的 α，对谷底来说太小了。</translation>
    </message>
    <message>
        <source>Scale the inputs</source>
        <translation>缩放输入</translation>
    </message>
    <message>
        <source>Now each input has mean 0 and standard deviation 1. The valley opens, and a safe α is 3.6.</source>
        <translation>现在每个输入的均值为 0、标准差为 1。山谷变宽了，安全的 α 是 3.6。</translation>
    </message>
    <message>
        <source>Can 10 steps now beat the 200 steps without scaling?</source>
        <translation>现在的 10 步能胜过不缩放时的 200 步吗？</translation>
    </message>
    <message>
        <source>Yes: J = 0.17 against 0.30. The best possible J is the same as before.</source>
        <translation>能：J = 0.17 对 0.30。J 的最小值和原来一样。</translation>
    </message>
    <message>
        <source>The steps are fewer, but α is now far larger.</source>
        <translation>步数更少，但现在 α 大得多。</translation>
    </message>
    <message>
        <source>Batch, stochastic and Newton</source>
        <translation>批量、随机与牛顿法</translation>
    </message>
    <message>
        <source>One point at a time</source>
        <translation>每次只用一个点</translation>
    </message>
    <message>
        <source>A learning rate that decays</source>
        <translation>逐渐衰减的学习率</translation>
    </message>
    <message>
        <source>This is the same run, but α now shrinks as the iteration t grows.</source>
        <translation>还是同一次训练，但 α 随迭代次数 t 增加而减小。</translation>
    </message>
    <message>
        <source>What happens to the jitter?</source>
        <translation>抖动会怎样？</translation>
    </message>
    <message>
        <source>It dies away, and the weights settle near the optimum.</source>
        <translation>抖动逐渐消失，权重稳定在最优解附近。</translation>
    </message>
    <message>
        <source>Mini-batches</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>A mini-batch step averages over a few points. Both runs keep α = 1.</source>
        <translation>小批量的每一步对几个点取平均。两次训练都保持 α = 1。</translation>
    </message>
    <message>
        <source>Which stays closer to the lowest J: 1 point for each step, or 20?</source>
        <translation>哪个更贴近 J 的最小值：批大小为 1，还是 20？</translation>
    </message>
    <message>
        <source>20 points. Their pulls partly cancel, so the noise is much smaller.</source>
        <translation>批大小为 20。各点的拉力部分抵消，噪声小得多。</translation>
    </message>
    <message>
        <source>Batch, stochastic or Newton: which is first to get within 0.01 of the lowest J?</source>
        <translation>批量、随机、牛顿法：哪个最先与 J 的最小值相差不到 0.01？</translation>
    </message>
    <message>
        <source>A race, counted in passes</source>
        <translation>按轮数比较</translation>
    </message>
    <message>
        <source>A pass reads every point once. That is one batch step, or 100 stochastic steps.</source>
        <translation>把所有点读一次叫一轮，相当于批量法的一步，或随机法的 100 步。</translation>
    </message>
    <message>
        <source>Who leads after the first pass?</source>
        <translation>第一轮结束时谁领先？</translation>
    </message>
    <message>
        <source>Stochastic descent. That is why it is used for very large data.</source>
        <translation>随机梯度下降。所以数据很大时常用它。</translation>
    </message>
    <message>
        <source>In linear regression, we can set the gradient to zero and solve for θ. Each row of X is a point.</source>
        <translation>在线性回归中，可以令梯度为零，直接解出 θ。X 的每一行是一个点。</translation>
    </message>
    <message>
        <source>How many steps does this need?</source>
        <translation>这样做需要几步？</translation>
    </message>
    <message>
        <source>One, with no α. Logistic regression has no such formula.</source>
        <translation>一步，而且不需要 α。逻辑回归没有这样的公式。</translation>
    </message>
    <message>
        <source>A straight boundary</source>
        <translation>直线边界</translation>
    </message>
    <message>
        <source>The degree is the highest power in the score. Degree 1 gives a straight line.</source>
        <translation>多项式次数是得分中的最高次幂。多项式次数为 1 时边界是直线。</translation>
    </message>
    <message>
        <source>A very flexible boundary</source>
        <translation>非常灵活的边界</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>最低的</translation>
    </message>
    <message>
        <source>The middle one</source>
        <translation>中间的</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>最高的</translation>
    </message>
    <message>
        <source>We rarely know which terms to blame, so all the weights but θ₀ pay. These were trained at λ = 0.</source>
        <translation>我们很少知道该怪哪些项，所以除 θ₀ 外所有权重都要受罚。这些权重是在 λ = 0 时训练的。</translation>
    </message>
    <message>
        <source>What will λ = 1 do to them?</source>
        <translation>λ = 1 会对它们做什么？</translation>
    </message>
    <message>
        <source>Shrink them</source>
        <translation>缩小它们</translation>
    </message>
    <message>
        <source>They were the best for the old cost. The penalty makes a new one.</source>
        <translation>它们对原来的代价是最好的，而惩罚项造出了新的代价。</translation>
    </message>
    <message>
        <source>Here are new points, and degree 6. Each line is one weight of the optimum, as λ rises.</source>
        <translation>换一组点，用 6 次多项式。每条线是最优解的一个权重随 λ 增大的变化。</translation>
    </message>
    <message>
        <source>Where is the cost on unseen points lowest?</source>
        <translation>未见过的点上的代价在哪里最低？</translation>
    </message>
    <message>
        <source>With no weights left, the model can only guess.</source>
        <translation>权重没有了，模型就只能猜。</translation>
    </message>
    <message>
        <source>By what number does each step multiply a weight, before the data has its say?</source>
        <translation>在数据起作用之前，每一步把权重乘以多少？</translation>
    </message>
    <message>
        <source>By 0.99. This is also called weight decay.</source>
        <translation>乘以 0.99。这也叫权重衰减。</translation>
    </message>
    <message>
        <source>Here are the numbers of the first step.</source>
        <translation>这是第一步的数字。</translation>
    </message>
    <message>
        <source>After 10,000 steps, θ is still growing.</source>
        <translation>10,000 步之后，θ 仍在增大。</translation>
    </message>
    <message>
        <source>With λ = 1, a long θ has its price.</source>
        <translation>λ = 1 时，θ 太长就要付出代价。</translation>
    </message>
    <message>
        <source>still growing</source>
        <translation>仍在增大</translation>
    </message>
    <message>
        <source>Every point is right, but a surer model still pays a little less.</source>
        <translation>每个点都判对了，但更确定的模型代价还能再低一点。</translation>
    </message>
    <message>
        <source>That can happen, but the corners stick out, so they often touch first.</source>
        <translation>这有可能，但角是突出的，所以常常先碰到。</translation>
    </message>
    <message>
        <source>At a corner</source>
        <translation>在角上</translation>
    </message>
    <message>
        <source>It cuts off class 0</source>
        <translation>切出类别 0</translation>
    </message>
    <message>
        <source>It parts the other two</source>
        <translation>分开另外两类</translation>
    </message>
    <message>
        <source>This classifier cannot tell those two apart: both are just “the rest”.</source>
        <translation>这个分类器不区分那两类：它们都只是“其余”。</translation>
    </message>
    <message>
        <source>It gives no class</source>
        <translation>不给出类别</translation>
    </message>
    <message>
        <source>All three are unsure there, but one is still surer than the others.</source>
        <translation>三个在那里都不确定，但总有一个比其他的更确定。</translation>
    </message>
    <message>
        <source>The largest class</source>
        <translation>选最大的类</translation>
    </message>
    <message>
        <source>The sizes are already part of each h.</source>
        <translation>类别的大小已经包含在各个 h 里了。</translation>
    </message>
    <message>
        <source>The highest h</source>
        <translation>选 h 最高的</translation>
    </message>
    <message>
        <source>A line has two sides, and the rest would need both.</source>
        <translation>一条直线只有两侧，而“其余”两侧都有。</translation>
    </message>
    <message>
        <source>Squares let the boundary close round a class.</source>
        <translation>平方项可以让边界围住一个类别。</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>移动直线</translation>
    </message>
    <message>
        <source>Here the line is always at z = 0. The weights change each tumour’s z.</source>
        <translation>这里直线总在 z = 0。权重改变的是每个肿瘤的 z。</translation>
    </message>
    <message>
        <source>Move the points</source>
        <translation>移动各点</translation>
    </message>
    <message>
        <source>We hold out 30% of the tumours, so that they stay unseen. We train on the rest, with almost no penalty.</source>
        <translation>我们留出 30% 的病例当作新病例，用其余的训练，几乎不加惩罚。</translation>
    </message>
    <message>
        <source>The model has fitted its training points, accidents included.</source>
        <translation>模型拟合了它的训练点，连其中的偶然情况也拟合了。</translation>
    </message>
    <message>
        <source>Raise it</source>
        <translation>调高</translation>
    </message>
    <message>
        <source>The model would then need to be surer before an alarm, and would miss more.</source>
        <translation>那样模型要更确定才报警，会漏掉更多。</translation>
    </message>
    <message>
        <source>Lower it</source>
        <translation>调低</translation>
    </message>
    <message>
        <source>False alarms: 27 in place of 1. So precision falls to 70%.</source>
        <translation>误报从 1 例增加到 27 例，所以精确率降到 70%。</translation>
    </message>
    <message>
        <source>How well will it do on fresh points?</source>
        <translation>它在新样本上会表现如何？</translation>
    </message>
    <message>
        <source>Make two weights pay</source>
        <translation>惩罚两个权重</translation>
    </message>
    <message>
        <source>Down. At 0.5 we miss 9 held-out cancers, and raise only 1 false alarm.</source>
        <translation>往下调。阈值为 0.5 时，留出的肿瘤中漏诊 9 例，误报却只有 1 例。</translation>
    </message>
    <message>
        <source>What shape will the curve take when we train again?</source>
        <translation>重新训练后，曲线会变成什么形状？</translation>
    </message>
    <message>
        <source>Each point is a student who failed (0) or passed (1). We want the probability of passing.</source>
        <translation>每个点是一名学生：不及格（0）或及格（1）。我们想知道及格的概率。</translation>
    </message>
    <message>
        <source>This is the straight line that fits the points best.</source>
        <translation>这是与这些点拟合得最好的直线。</translation>
    </message>
    <message>
        <source>At both ends, the line leaves the range that a probability can have.</source>
        <translation>在两端，直线都超出了概率的取值范围。</translation>
    </message>
    <message>
        <source>So we bend the line. This curve is called the sigmoid.</source>
        <translation>所以我们把直线弯一下。这条曲线叫作 sigmoid。</translation>
    </message>
    <message>
        <source>above 1</source>
        <translation>大于 1</translation>
    </message>
    <message>
        <source>below 0</source>
        <translation>小于 0</translation>
    </message>
    <message>
        <source>the sigmoid</source>
        <translation>sigmoid 曲线</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>A probability has limits, and a straight line never stops rising.</source>
        <translation>概率有上下限，而直线会一直上升。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>As the score z rises, the sigmoid rises from 0 to 1.</source>
        <translation>分数 z 增大时，sigmoid 从 0 升到 1。</translation>
    </message>
    <message>
        <source>The colours show the same h. Where they are white, the model is unsure.</source>
        <translation>颜色表示的也是 h。白色的地方，模型拿不准。</translation>
    </message>
    <message>
        <source>The boundary is where the curve crosses 0.5.</source>
        <translation>曲线穿过 0.5 的地方就是边界。</translation>
    </message>
    <message>
        <source>z = 0, so h = 0.5</source>
        <translation>z = 0，所以 h = 0.5</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>The decision boundary is where z = 0. What shape does it have?</source>
        <translation>决策边界就是 z = 0 的地方。它是什么形状？</translation>
    </message>
    <message>
        <source>A straight line: x₂ = 3 − x₁. Above it we predict class 1.</source>
        <translation>一条直线：x₂ = 3 − x₁。在它上方，我们预测类别 1。</translation>
    </message>
    <message>
        <source>These are all the places where z = 0.</source>
        <translation>这些就是 z = 0 的所有位置。</translation>
    </message>
    <message>
        <source>The sign of z tells the two sides apart.</source>
        <translation>z 的正负区分了直线的两侧。</translation>
    </message>
    <message>
        <source>z = 0</source>
        <translation>z = 0</translation>
    </message>
    <message>
        <source>z &gt; 0: class 1</source>
        <translation>z &gt; 0：类别 1</translation>
    </message>
    <message>
        <source>z &lt; 0: class 0</source>
        <translation>z &lt; 0：类别 0</translation>
    </message>
    <message>
        <source>An S-curve</source>
        <translation>S 形曲线</translation>
    </message>
    <message>
        <source>The sigmoid bends the probability, but not the boundary.</source>
        <translation>sigmoid 弯曲的是概率，而不是边界。</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>A circle needs squares, and this score has none.</source>
        <translation>圆需要平方项，而这个得分里没有。</translation>
    </message>
    <message>
        <source>Now the model must be surer before it predicts class 1.</source>
        <translation>现在，模型要更有把握才会预测类别 1。</translation>
    </message>
    <message>
        <source>found before, missed now</source>
        <translation>之前找到了，现在漏掉了</translation>
    </message>
    <message>
        <source>Into class 0</source>
        <translation>移向类别 0</translation>
    </message>
    <message>
        <source>That would call more points class 1. A stricter rule calls fewer.</source>
        <translation>那样会把更多点判为类别 1，而更严的规则判得更少。</translation>
    </message>
    <message>
        <source>It stays</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The weights stay, but the boundary is where h equals the threshold.</source>
        <translation>权重不变，但边界在 h 等于阈值的地方。</translation>
    </message>
    <message>
        <source>Into class 1</source>
        <translation>移向类别 1</translation>
    </message>
    <message>
        <source>The sign of z tells the inside from the outside.</source>
        <translation>z 的正负区分了圆内和圆外。</translation>
    </message>
    <message>
        <source>The score is a sum of terms, but the terms themselves now bend.</source>
        <translation>得分仍是各项之和，但这些项本身是弯曲的。</translation>
    </message>
    <message>
        <source>A square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>The squares of the inputs add up to the square of a distance.</source>
        <translation>输入的平方加起来是距离的平方。</translation>
    </message>
    <message>
        <source>Five unsure points pay, in all, 5 × 0.69 = 3.5.</source>
        <translation>五个拿不准的点一共付出 5 × 0.69 = 3.5。</translation>
    </message>
    <message>
        <source>Near h = 0, the loss has no limit.</source>
        <translation>h 接近 0 时，损失没有上限。</translation>
    </message>
    <message>
        <source>h = 0.5 pays 0.69</source>
        <translation>h = 0.5 付出 0.69</translation>
    </message>
    <message>
        <source>h = 0.01 pays 4.6</source>
        <translation>h = 0.01 付出 4.6</translation>
    </message>
    <message>
        <source>The one point</source>
        <translation>那一个点</translation>
    </message>
    <message>
        <source>The five points</source>
        <translation>那五个点</translation>
    </message>
    <message>
        <source>That would be so if the loss were the distance from h to the truth. It grows much faster.</source>
        <translation>如果损失是 h 到真值的距离，那就对了。但它增长得快得多。</translation>
    </message>
    <message>
        <source>the best line</source>
        <translation>最好的直线</translation>
    </message>
    <message>
        <source>pays 14</source>
        <translation>付出 14</translation>
    </message>
    <message>
        <source>still wrong, but pays 4.5</source>
        <translation>仍然错，但只付出 4.5</translation>
    </message>
    <message>
        <source>Training lowers the cost. It does not count mistakes.</source>
        <translation>训练降低的是代价，而不是错误的个数。</translation>
    </message>
    <message>
        <source>The map is a slice of J: only two weights vary. A darker blue is a higher cost.</source>
        <translation>这张图是 J 的一个切面：只有两个权重在变。蓝色越深，代价越高。</translation>
    </message>
    <message>
        <source>From this start, it goes all the way down to the bottom.</source>
        <translation>从这个起点出发，它一路下到谷底。</translation>
    </message>
    <message>
        <source>A chord joins two points of the surface in a straight line. J never rises above a chord: it is convex.</source>
        <translation>弦用一条直线连接曲面上的两点。J 从不高于弦：它是凸的。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the bottom</source>
        <translation>谷底</translation>
    </message>
    <message>
        <source>the only valley</source>
        <translation>唯一的谷底</translation>
    </message>
    <message>
        <source>This is still the bowl of the log loss. We now let each point pay its squared error instead.</source>
        <translation>这仍然是对数损失的碗。现在我们改让每个点付出它的平方误差。</translation>
    </message>
    <message>
        <source>The points and the chord are the same, but now the cost rises above the chord.</source>
        <translation>点和弦都没有变，但现在代价高过了弦。</translation>
    </message>
    <message>
        <source>An optimizer follows the slope down. It has trouble where there is none.</source>
        <translation>优化器顺着坡往下走。没有坡的地方，它就遇到麻烦。</translation>
    </message>
    <message>
        <source>high, and almost flat</source>
        <translation>很高，却几乎是平的</translation>
    </message>
    <message>
        <source>Squared error is a bowl for a straight line, but here it goes through the sigmoid.</source>
        <translation>对直线来说平方误差是碗形，但这里它经过了 sigmoid。</translation>
    </message>
    <message>
        <source>When does a point add nothing to the gradient?</source>
        <translation>什么时候一个点对梯度没有贡献？</translation>
    </message>
    <message>
        <source>When it is right</source>
        <translation>判对时</translation>
    </message>
    <message>
        <source>A point can be right and still unsure. It then pulls a little.</source>
        <translation>一个点可以判对却不确定，这时它仍会拉一点。</translation>
    </message>
    <message>
        <source>When h = y</source>
        <translation>h = y 时</translation>
    </message>
    <message>
        <source>On the boundary</source>
        <translation>在边界上时</translation>
    </message>
    <message>
        <source>There the model is unsure, so the error is large.</source>
        <translation>在那里模型不确定，所以误差很大。</translation>
    </message>
    <message>
        <source>The book adds the step, and does not subtract it. Does J go up or down?</source>
        <translation>书中是加上这一步，而不是减去它。J 会上升还是下降？</translation>
    </message>
    <message>
        <source>Down. The step climbs ℓ: gradient ascent. Since ℓ = −mJ, that lowers J.</source>
        <translation>下降。这一步让 ℓ 上升：梯度上升。因为 ℓ = −mJ，所以 J 下降。</translation>
    </message>
    <message>
        <source>The map shows J, and the black path is the book’s run.</source>
        <translation>这张图显示 J，黑色的路径就是书中的训练过程。</translation>
    </message>
    <message>
        <source>higher ℓ, lower J</source>
        <translation>ℓ 更高，J 更低</translation>
    </message>
    <message>
        <source>It goes up</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>The step does go uphill, but on ℓ, which has the opposite sign to J.</source>
        <translation>这一步确实是上坡，但是在 ℓ 上，而 ℓ 与 J 符号相反。</translation>
    </message>
    <message>
        <source>It goes down</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>A first try</source>
        <translation>初次尝试</translation>
    </message>
    <message>
        <source>We fit a straight line to these points. Where will its height be a probability?</source>
        <translation>用一条直线拟合这些点。它的高度在哪里能当作概率？</translation>
    </message>
    <message>
        <source>In the middle: the line goes below 0 and above 1. An S-shaped curve stays between them.</source>
        <translation>只在中间：直线会低于 0、高于 1。S 形曲线则始终在两者之间。</translation>
    </message>
    <message>
        <source>Along its whole length</source>
        <translation>整条线都能</translation>
    </message>
    <message>
        <source>Only in the middle</source>
        <translation>只在中间</translation>
    </message>
    <message>
        <source>Only there does the line stay within those limits that every probability has.</source>
        <translation>只有在那里，直线才不超出概率应有的范围。</translation>
    </message>
    <message>
        <source>Only at the ends</source>
        <translation>只在两端</translation>
    </message>
    <message>
        <source>The points there are sure, but the line does not stop at their height.</source>
        <translation>那里的点很确定，但直线不会停在它们的高度。</translation>
    </message>
    <message>
        <source>The score only adds up multiples of the inputs, so it is zero along a line.</source>
        <translation>得分只是各输入的倍数之和，所以它沿一条直线为零。</translation>
    </message>
    <message>
        <source>The model must be surer, and it is surer deeper inside class 1.</source>
        <translation>模型必须更有把握，而越深入类别 1，它越有把握。</translation>
    </message>
    <message>
        <source>The score is zero at all the places that are equally far from the centre.</source>
        <translation>在所有与中心等距的位置，得分都为零。</translation>
    </message>
    <message>
        <source>Each point pays a loss, which is small if its true class gets a high probability. Here log is the natural logarithm, ln.</source>
        <translation>每个点都要付出损失：真实类别得到的概率越高，损失越小。这里的 log 是自然对数 ln。</translation>
    </message>
    <message>
        <source>Each halving of h adds the same amount to the loss, without end.</source>
        <translation>h 每减半一次，损失就增加同样多，没有尽头。</translation>
    </message>
    <message>
        <source>They pay the same</source>
        <translation>付出的一样多</translation>
    </message>
    <message>
        <source>Work out −log h for each point, and add up the five.</source>
        <translation>算出每个点的 −log h，再把五个加起来。</translation>
    </message>
    <message>
        <source>Drag the line. Can you bring J down to 0.35?</source>
        <translation>拖动这条线。你能把 J 降到 0.35 吗？</translation>
    </message>
    <message>
        <source>An optimizer finds the dashed line, with J = 0.2938. None does better: it is the optimum.</source>
        <translation>优化器找到的是虚线，J = 0.2938。没有更好的线了：它就是最优解。</translation>
    </message>
    <message>
        <source>Your line has J = {cost}, and the best has {best_cost}.</source>
        <translation>你的线的 J = {cost}，最好的是 {best_cost}。</translation>
    </message>
    <message>
        <source>Your line has J = {cost}. The largest points pay the most, so help them first.</source>
        <translation>你的线的 J = {cost}。最大的点付出得最多，先照顾它们。</translation>
    </message>
    <message>
        <source>Let the optimizer train from here. What will it do about the mistake?</source>
        <translation>让优化器从这里开始训练。它会怎样对待这个错误？</translation>
    </message>
    <message>
        <source>The lines of equal h spread out: a less sure model pays less for the mistake.</source>
        <translation>h 的等值线散开了：不那么确定的模型为这个错误付出得更少。</translation>
    </message>
    <message>
        <source>Move the line past the point</source>
        <translation>把线移过那个点</translation>
    </message>
    <message>
        <source>Leave all as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>That point pays nearly all of the cost, so it pulls hard.</source>
        <translation>几乎全部代价都由那个点付出，所以它拉得很用力。</translation>
    </message>
    <message>
        <source>Become less sure</source>
        <translation>变得不那么确定</translation>
    </message>
    <message>
        <source>That makes the one large loss much smaller, and the others only a little larger.</source>
        <translation>这样那个大损失会小很多，其他损失只大一点。</translation>
    </message>
    <message>
        <source>Will an optimizer that goes downhill find the lowest J from any start?</source>
        <translation>一直下坡的优化器，从任何起点都能找到最低的 J 吗？</translation>
    </message>
    <message>
        <source>Yes, J is one bowl. From any start, downhill leads to the optimum.</source>
        <translation>能，J 是一个碗。从任何起点下坡，都通向最优解。</translation>
    </message>
    <message>
        <source>Each point’s loss is a bowl, and a sum of bowls has no false valley.</source>
        <translation>每个点的损失都是碗形，而碗形之和没有假山谷。</translation>
    </message>
    <message>
        <source>A neural network can get stuck in a false valley, but this cost has only one.</source>
        <translation>神经网络可能困在假山谷里，但这个代价只有一个山谷。</translation>
    </message>
    <message>
        <source>Another loss</source>
        <translation>另一种损失</translation>
    </message>
    <message>
        <source>What will the landscape look like, far from the bottom?</source>
        <translation>在远离谷底的地方，地形会是什么样？</translation>
    </message>
    <message>
        <source>High and flat. The cost is bad there, but there is almost no slope.</source>
        <translation>又高又平。那里的代价很差，却几乎没有坡度。</translation>
    </message>
    <message>
        <source>Ever steeper</source>
        <translation>越来越陡</translation>
    </message>
    <message>
        <source>High and flat</source>
        <translation>又高又平</translation>
    </message>
    <message>
        <source>Far out, the sigmoid is flat, so the error stops growing.</source>
        <translation>在远处 sigmoid 是平的，所以误差不再增长。</translation>
    </message>
    <message>
        <source>Just as before</source>
        <translation>和之前一样</translation>
    </message>
    <message>
        <source>The log loss has no limit, but this error can never be large.</source>
        <translation>对数损失没有上限，而这个误差永远不会很大。</translation>
    </message>
    <message>
        <source>The gradient lists the slope of J along each weight. The chain rule finds it. As before, log is the natural logarithm, ln.</source>
        <translation>梯度列出 J 沿每个权重的斜率，用链式法则可以求出。和之前一样，log 是自然对数 ln。</translation>
    </message>
    <message>
        <source>Its loss is then as low as it can be, so it has nothing to pull for.</source>
        <translation>这时它的损失已经最低，不需要再拉动。</translation>
    </message>
    <message>
        <source>A higher ℓ and a lower J are the same thing.</source>
        <translation>ℓ 更高和 J 更低是一回事。</translation>
    </message>
    <message>
        <source>The book starts with every weight at 1. We take just 6 points, and follow the first step.</source>
        <translation>书中把每个权重都从 1 开始。我们只取 6 个点，看看第一步。</translation>
    </message>
    <message>
        <source>Which points move θ the most: the right ones or the wrong ones?</source>
        <translation>哪些点对 θ 的影响最大：判对的，还是判错的？</translation>
    </message>
    <message>
        <source>Each point pulls on θ as hard as its error y − h.</source>
        <translation>每个点拉动 θ 的力度就是它的误差 y − h。</translation>
    </message>
    <message>
        <source>Here is the same step in numbers. Xᵀ(y − h) is the sum of each point’s error times its inputs.</source>
        <translation>这是同一步的数字。Xᵀ(y − h) 是每个点的误差乘以其输入之和。</translation>
    </message>
    <message>
        <source>wrong: error −1</source>
        <translation>错了：误差为 −1</translation>
    </message>
    <message>
        <source>sure and right: error near 0</source>
        <translation>有把握而且对：误差接近 0</translation>
    </message>
    <message>
        <source>The right ones</source>
        <translation>判对的点</translation>
    </message>
    <message>
        <source>They have a small error, and the error is what pulls.</source>
        <translation>它们的误差很小，而起作用的是误差。</translation>
    </message>
    <message>
        <source>The wrong ones</source>
        <translation>判错的点</translation>
    </message>
    <message>
        <source>Each point pulls as hard as its error, and theirs are the largest.</source>
        <translation>每个点的拉力与误差成正比，而它们的误差最大。</translation>
    </message>
    <message>
        <source>All equally</source>
        <translation>都一样</translation>
    </message>
    <message>
        <source>Every point is in the sum, but each is multiplied by its error.</source>
        <translation>每个点都在求和里，但都乘以了自己的误差。</translation>
    </message>
    <message>
        <source>How will the log-likelihood rise?</source>
        <translation>对数似然会怎样上升？</translation>
    </message>
    <message>
        <source>It leaps in the first 5 steps, and then it creeps.</source>
        <translation>它在前 5 步猛升，然后缓慢爬行。</translation>
    </message>
    <message>
        <source>the first 5 steps</source>
        <translation>最初 5 步</translation>
    </message>
    <message>
        <source>then it creeps</source>
        <translation>之后就很慢</translation>
    </message>
    <message>
        <source>Fast, then slowly</source>
        <translation>先快后慢</translation>
    </message>
    <message>
        <source>The slope is steep far from the top, and gentle near it.</source>
        <translation>离顶部远时坡度陡，靠近时坡度缓。</translation>
    </message>
    <message>
        <source>At an even pace</source>
        <translation>匀速上升</translation>
    </message>
    <message>
        <source>α stays the same, but each step is α times the slope, and the slope flattens.</source>
        <translation>α 不变，但每一步是 α 乘以斜率，而斜率会变平。</translation>
    </message>
    <message>
        <source>Slowly, then faster</source>
        <translation>先慢后快</translation>
    </message>
    <message>
        <source>The steps gather no speed. Each depends only on the slope where it starts.</source>
        <translation>步子不会积累速度，每一步只取决于起点处的斜率。</translation>
    </message>
    <message>
        <source>after 500 steps</source>
        <translation>500 步之后</translation>
    </message>
    <message>
        <source>the optimum</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>A flat curve means small steps. It does not mean that the way is short.</source>
        <translation>曲线平只说明步子小，不说明剩下的路短。</translation>
    </message>
    <message>
        <source>The run stopped because its steps were counted, and not because the slope was zero.</source>
        <translation>运行停止是因为步数用完了，而不是因为斜率为零。</translation>
    </message>
    <message>
        <source>With α = 0.05, how far will 100 steps get?</source>
        <translation>α = 0.05 时，100 步能走多远？</translation>
    </message>
    <message>
        <source>J falls at every step, but on the map we cover less than half of the way.</source>
        <translation>J 每一步都在下降，但在图上我们走了不到一半的路。</translation>
    </message>
    <message>
        <source>after 100 steps</source>
        <translation>100 步之后</translation>
    </message>
    <message>
        <source>All the way to the bottom</source>
        <translation>一直到谷底</translation>
    </message>
    <message>
        <source>Every step goes downhill, but the steps are too short.</source>
        <translation>每一步都在下坡，但步子太短。</translation>
    </message>
    <message>
        <source>Most of the way</source>
        <translation>大部分路程</translation>
    </message>
    <message>
        <source>The steps start short, and get shorter as the slope flattens.</source>
        <translation>步子一开始就短，坡度变缓后还会更短。</translation>
    </message>
    <message>
        <source>Less than halfway</source>
        <translation>不到一半</translation>
    </message>
    <message>
        <source>Each step is α times the slope, and this α is tiny.</source>
        <translation>每一步是 α 乘以斜率，而这个 α 很小。</translation>
    </message>
    <message>
        <source>With α = 5, will the steps come to rest at the bottom?</source>
        <translation>α = 5 时，这些步子会停在谷底吗？</translation>
    </message>
    <message>
        <source>Yes. The steps get shorter by themselves as the slope flattens.</source>
        <translation>会。坡度变缓时，步子会自己变短。</translation>
    </message>
    <message>
        <source>a long first step</source>
        <translation>第一步很长</translation>
    </message>
    <message>
        <source>short steps</source>
        <translation>步子很短</translation>
    </message>
    <message>
        <source>A step is α times the slope, and near the bottom the slope is small.</source>
        <translation>一步是 α 乘以斜率，而靠近谷底时斜率很小。</translation>
    </message>
    <message>
        <source>A much larger α would jump over the bottom, but this one is still safe.</source>
        <translation>大得多的 α 会跳过谷底，但这个仍然安全。</translation>
    </message>
    <message>
        <source>With α = 45, what will the steps do?</source>
        <translation>α = 45 时，这些步子会怎样？</translation>
    </message>
    <message>
        <source>They overshoot again and again, and J never settles.</source>
        <translation>它们一次又一次越过谷底，J 始终稳定不下来。</translation>
    </message>
    <message>
        <source>the first step lands here</source>
        <translation>第一步落在这里</translation>
    </message>
    <message>
        <source>Arrive even sooner</source>
        <translation>更快到达</translation>
    </message>
    <message>
        <source>A larger α helps only until the steps are longer than the bowl is wide.</source>
        <translation>只有在步长不超过碗的宽度时，增大 α 才有帮助。</translation>
    </message>
    <message>
        <source>Never settle</source>
        <translation>永远稳定不下来</translation>
    </message>
    <message>
        <source>Overshoot, and then settle</source>
        <translation>先越过，再稳定</translation>
    </message>
    <message>
        <source>To settle, a step near the bottom must land nearer still. These land further away.</source>
        <translation>要稳定下来，谷底附近的一步必须落得更近，而这些步子落得更远。</translation>
    </message>
    <message>
        <source>J grows at every step</source>
        <translation>J 每一步都在增大</translation>
    </message>
    <message>
        <source>A higher place is steeper, so the next step is longer still.</source>
        <translation>越高的地方越陡，所以下一步还会更长。</translation>
    </message>
    <message>
        <source>Fall slowly</source>
        <translation>缓慢下降</translation>
    </message>
    <message>
        <source>That is the sign of an α that is too small.</source>
        <translation>那是 α 太小的表现。</translation>
    </message>
    <message>
        <source>Jump about</source>
        <translation>来回跳动</translation>
    </message>
    <message>
        <source>The log loss does that, since its slope has a limit. This slope has none.</source>
        <translation>对数损失会这样，因为它的斜率有上限。这里的斜率没有。</translation>
    </message>
    <message>
        <source>That is the log of a number that grows by equal steps. These odds grow much faster.</source>
        <translation>那是按相等步长增长的数的对数。这里的优势增长得快得多。</translation>
    </message>
    <message>
        <source>Work out the logarithm of each marked number, and compare the steps.</source>
        <translation>算出每个标出的数的对数，再比较每一步的大小。</translation>
    </message>
    <message>
        <source>Why is the likelihood so tiny?</source>
        <translation>似然为什么这么小？</translation>
    </message>
    <message>
        <source>Long products are tiny, so we use the log: the highest likelihood is the lowest cost J.</source>
        <translation>长的乘积总是很小，所以我们取对数：似然最高就是代价 J 最低。</translation>
    </message>
    <message>
        <source>The curve fits badly</source>
        <translation>曲线拟合得差</translation>
    </message>
    <message>
        <source>There are too few points</source>
        <translation>点太少</translation>
    </message>
    <message>
        <source>Other students would give another weight. How far from 0.69 may the true one be?</source>
        <translation>换一批学生会得到另一个权重。真实的权重可能离 0.69 多远？</translation>
    </message>
    <message>
        <source>Up to about 0.004</source>
        <translation>最多约 0.004</translation>
    </message>
    <message>
        <source>Converging finds the best weight for these students. It says nothing of other students.</source>
        <translation>收敛只是找到对这些学生最好的权重，与其他学生无关。</translation>
    </message>
    <message>
        <source>Up to about 0.04</source>
        <translation>最多约 0.04</translation>
    </message>
    <message>
        <source>To be so sure, we would need thousands of students.</source>
        <translation>要这么确定，需要几千名学生。</translation>
    </message>
    <message>
        <source>Up to about 0.4</source>
        <translation>最多约 0.4</translation>
    </message>
    <message>
        <source>Up to about 4</source>
        <translation>最多约 4</translation>
    </message>
    <message>
        <source>Then study might as well do harm. The points show more than that.</source>
        <translation>那样的话，学习甚至可能有害。这些点能说明的不止于此。</translation>
    </message>
    <message>
        <source>Would a few other results among 40 students change the curve much?</source>
        <translation>如果 40 名学生中有几个结果不同，曲线会变化很大吗？</translation>
    </message>
    <message>
        <source>With 160 students, the curve is almost the same, but we are surer of it. The rings show where the edges of the band were.</source>
        <translation>有 160 名学生时，曲线几乎没变，但我们对它更有把握了。圆圈标出了置信带原来的边缘。</translation>
    </message>
    <message>
        <source>The weight’s interval ran from 0.29 to 1.09. Now it runs from 0.49 to 0.89, so it is 0.4 wide.</source>
        <translation>权重的区间原来是 0.29 到 1.09，现在是 0.49 到 0.89，所以宽 0.4。</translation>
    </message>
    <message>
        <source>Errors partly cancel, so 4 times the points only halve the width.</source>
        <translation>误差只是部分抵消，所以 4 倍的点只能让宽度减半。</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸式增长</translation>
    </message>
    <message>
        <source>the narrow valley</source>
        <translation>狭窄的山谷</translation>
    </message>
    <message>
        <source>after 200 steps</source>
        <translation>200 步之后</translation>
    </message>
    <message>
        <source>To the bottom</source>
        <translation>到达谷底</translation>
    </message>
    <message>
        <source>The steep walls keep α small, so the flat floor takes very long.</source>
        <translation>陡峭的谷壁使 α 只能很小，所以走完平坦的谷底要很久。</translation>
    </message>
    <message>
        <source>after 10 steps</source>
        <translation>10 步之后</translation>
    </message>
    <message>
        <source>In a round bowl, one α suits every direction, so each step counts.</source>
        <translation>在圆形的碗里，一个 α 适合所有方向，所以每一步都有效。</translation>
    </message>
    <message>
        <source>Batch descent reads all the points for each step. Stochastic descent reads only one.</source>
        <translation>批量下降每一步都读取所有的点。随机下降只读取一个。</translation>
    </message>
    <message>
        <source>The first point is on the wrong side. Will the line move towards it, or away?</source>
        <translation>第一个点在错误的一侧。直线会靠近它，还是远离它？</translation>
    </message>
    <message>
        <source>Towards it. One pull after another brings the line between the classes.</source>
        <translation>靠近它。一次又一次的拉动把直线带到两个类别之间。</translation>
    </message>
    <message>
        <source>The point pulls the line towards itself.</source>
        <translation>这个点把直线拉向自己。</translation>
    </message>
    <message>
        <source>The next point is wrong too, and it pulls in its own way.</source>
        <translation>下一个点也错了，它朝自己的方向拉。</translation>
    </message>
    <message>
        <source>A point that is already right has a small error, so it hardly pulls.</source>
        <translation>已经判对的点误差很小，所以几乎不拉动直线。</translation>
    </message>
    <message>
        <source>Now each of the 120 points has pulled once.</source>
        <translation>现在 120 个点都各拉了一次。</translation>
    </message>
    <message>
        <source>the first point</source>
        <translation>第一个点</translation>
    </message>
    <message>
        <source>the second point</source>
        <translation>第二个点</translation>
    </message>
    <message>
        <source>the third point</source>
        <translation>第三个点</translation>
    </message>
    <message>
        <source>already right</source>
        <translation>已经对了</translation>
    </message>
    <message>
        <source>Towards it</source>
        <translation>移向它</translation>
    </message>
    <message>
        <source>Away from it</source>
        <translation>远离它</translation>
    </message>
    <message>
        <source>To get the point onto its own side, the line must pass it.</source>
        <translation>要让这个点回到自己一侧，直线必须越过它。</translation>
    </message>
    <message>
        <source>Many pulls</source>
        <translation>许多次拉动</translation>
    </message>
    <message>
        <source>We let stochastic descent go on for 2000 steps. Each line follows one weight, and ‖θ‖ is the length of θ.</source>
        <translation>我们让随机下降进行 2000 步。每条线跟踪一个权重，‖θ‖ 是 θ 的长度。</translation>
    </message>
    <message>
        <source>still jittering</source>
        <translation>仍在抖动</translation>
    </message>
    <message>
        <source>Keep on shaking</source>
        <translation>不停抖动</translation>
    </message>
    <message>
        <source>Even at the optimum, each single point still has an error.</source>
        <translation>即使在最优解处，单个点仍然有误差。</translation>
    </message>
    <message>
        <source>Come to rest</source>
        <translation>停下来</translation>
    </message>
    <message>
        <source>At the optimum the pulls cancel only when they are added up. Here they come one by one.</source>
        <translation>在最优解处，各个拉力加起来才抵消。这里它们是逐个到来的。</translation>
    </message>
    <message>
        <source>Grow without end</source>
        <translation>无限增长</translation>
    </message>
    <message>
        <source>These classes overlap, so weights that are too large get pulled back.</source>
        <translation>这两个类别有重叠，所以过大的权重会被拉回来。</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>停下来了</translation>
    </message>
    <message>
        <source>The pulls stay, but each is multiplied by a smaller α.</source>
        <translation>拉力还在，但每个都乘以更小的 α。</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>变得更大</translation>
    </message>
    <message>
        <source>A smaller α makes each step shorter, and not longer.</source>
        <translation>更小的 α 让每一步更短，而不是更长。</translation>
    </message>
    <message>
        <source>It dies away</source>
        <translation>逐渐消失</translation>
    </message>
    <message>
        <source>The jitter is made of single steps, and those shrink with α.</source>
        <translation>抖动由一个个步子构成，而步子随 α 一起变小。</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个点</translation>
    </message>
    <message>
        <source>20 points</source>
        <translation>20 个点</translation>
    </message>
    <message>
        <source>One point is quick to read, but it may pull the wrong way.</source>
        <translation>一个点读得快，但它可能拉错方向。</translation>
    </message>
    <message>
        <source>A mean of many pulls is nearer to the true slope than one pull is.</source>
        <translation>许多拉力的平均值比单个拉力更接近真实的斜率。</translation>
    </message>
    <message>
        <source>Both the same</source>
        <translation>两者一样</translation>
    </message>
    <message>
        <source>They have the same α, but their steps are not equally noisy.</source>
        <translation>它们的 α 相同，但步子的噪声不同。</translation>
    </message>
    <message>
        <source>Newton’s method also uses the curvature H of the cost. It needs no α. The other two use α = 0.5.</source>
        <translation>牛顿法还利用了代价的曲率 H，不需要 α。另外两个都用 α = 0.5。</translation>
    </message>
    <message>
        <source>Newton’s method: fewer than 10 steps. With this α, the others need more than 100.</source>
        <translation>牛顿法：不到 10 步。用这个 α，另外两个都要 100 步以上。</translation>
    </message>
    <message>
        <source>Newton’s method is there</source>
        <translation>牛顿法已经到了</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>It knows the slope exactly, but not how far to go.</source>
        <translation>它确切知道斜率，却不知道该走多远。</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Its steps are cheap, but here we count steps and not work.</source>
        <translation>它的每一步很便宜，但这里数的是步数而不是工作量。</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>The curvature tells it how far to go, as well as which way.</source>
        <translation>曲率不仅告诉它往哪走，还告诉它走多远。</translation>
    </message>
    <message>
        <source>stochastic, after one pass</source>
        <translation>随机下降，一遍之后</translation>
    </message>
    <message>
        <source>It has taken a step for every point, while the others have taken one.</source>
        <translation>它已经为每个点各走了一步，而另外两个只走了一步。</translation>
    </message>
    <message>
        <source>In one pass it takes only one step.</source>
        <translation>一轮中它只走一步。</translation>
    </message>
    <message>
        <source>Its steps are the best, but each costs a whole pass.</source>
        <translation>它的步子最好，但每一步都要一整轮。</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>The best straight line will make mistakes on these moons. What would cure that?</source>
        <translation>最好的直线在这两个月牙上也会出错。怎样才能解决？</translation>
    </message>
    <message>
        <source>A higher degree. The line is too stiff: this is underfitting, or high bias.</source>
        <translation>提高多项式次数。直线太僵硬：这就是欠拟合，也叫高偏差。</translation>
    </message>
    <message>
        <source>This is the best straight line that there is.</source>
        <translation>这已经是最好的直线了。</translation>
    </message>
    <message>
        <source>The rings are its mistakes. It cuts off the tip of each moon.</source>
        <translation>圆圈是它的错误。它切掉了每个月牙的尖端。</translation>
    </message>
    <message>
        <source>on the wrong side</source>
        <translation>在错误的一侧</translation>
    </message>
    <message>
        <source>Longer training</source>
        <translation>训练更久</translation>
    </message>
    <message>
        <source>More training cannot help: no straight line has the shape that is needed.</source>
        <translation>再多训练也没用：没有哪条直线具有所需的形状。</translation>
    </message>
    <message>
        <source>A higher degree</source>
        <translation>更高的多项式次数</translation>
    </message>
    <message>
        <source>Only new terms let the boundary bend.</source>
        <translation>只有新的项才能让边界弯曲。</translation>
    </message>
    <message>
        <source>Many more points</source>
        <translation>多得多的点</translation>
    </message>
    <message>
        <source>They would show the moons more clearly, but the line would stay straight.</source>
        <translation>它们会让月牙更清楚，但直线仍然是直的。</translation>
    </message>
    <message>
        <source>Only 67%. It has learnt the noise: overfitting, or high variance.</source>
        <translation>只有 67%。它把噪声也学了进去：这叫过拟合，也叫高方差。</translation>
    </message>
    <message>
        <source>The small points are fresh. Many of them land in the wrong colour.</source>
        <translation>小的点是新抽的点。其中很多落在了错误的颜色里。</translation>
    </message>
    <message>
        <source>it bends for one odd point</source>
        <translation>为了一个异常的点而弯曲</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Degree 3. Degree 8 does worst on unseen points, and fresh points gave only 67%.</source>
        <translation>3 次多项式。8 次多项式在未见数据上最差，在新样本上实测只有 67%。</translation>
    </message>
    <message>
        <source>it follows the moons</source>
        <translation>它贴合两个月牙</translation>
    </message>
    <message>
        <source>Simple is safe, but this one is too stiff for the moons.</source>
        <translation>简单的模型稳妥，但这个对月牙形来说太僵硬。</translation>
    </message>
    <message>
        <source>It can bend enough for the moons, but not enough for single odd points.</source>
        <translation>它的弯曲足以跟随月牙，却不足以迁就个别异常点。</translation>
    </message>
    <message>
        <source>It is the best on its training points, and that says little.</source>
        <translation>它在训练点上最好，但这说明不了多少。</translation>
    </message>
    <message>
        <source>Degree 9 passes through every house. How will it do on new ones?</source>
        <translation>9 次曲线穿过每一栋房子。它在新房子上表现如何？</translation>
    </message>
    <message>
        <source>On unseen houses it is worse than guessing. The parabola is about right.</source>
        <translation>在未见过的房子上，它还不如猜。抛物线则恰到好处。</translation>
    </message>
    <message>
        <source>no house is like this</source>
        <translation>没有这样的房子</translation>
    </message>
    <message>
        <source>Best of the three</source>
        <translation>三者中最好</translation>
    </message>
    <message>
        <source>A curve through every house has followed the noise in their prices too.</source>
        <translation>穿过每栋房子的曲线也跟随了价格中的噪声。</translation>
    </message>
    <message>
        <source>About as well as the line</source>
        <translation>和直线差不多</translation>
    </message>
    <message>
        <source>The line is a little wrong everywhere. This curve is far off in places.</source>
        <translation>直线处处错一点，而这条曲线在有些地方错得很远。</translation>
    </message>
    <message>
        <source>Worse than a guess</source>
        <translation>还不如猜</translation>
    </message>
    <message>
        <source>To reach every house, it swings wildly between them.</source>
        <translation>为了经过每一栋房子，它在房子之间剧烈摆动。</translation>
    </message>
    <message>
        <source>A higher degree always fits the training points better. This curve has degree 12.</source>
        <translation>多项式次数越高，对训练点总是拟合得越好。这条曲线的多项式次数是 12。</translation>
    </message>
    <message>
        <source>Which degree will do best on unseen points?</source>
        <translation>哪个多项式次数在未见过的点上表现最好？</translation>
    </message>
    <message>
        <source>We lower the degree until the validation cost is lowest.</source>
        <translation>我们降低多项式次数，直到验证代价最低。</translation>
    </message>
    <message>
        <source>bad on unseen points</source>
        <translation>在未见过的点上很差</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>Fewer inputs</source>
        <translation>更少的输入</translation>
    </message>
    <message>
        <source>One cure is to drop inputs by hand. With only 2 quizzes the gap closes, but all the other marks are lost.</source>
        <translation>一种办法是手动去掉输入。只用 2 次测验，差距消失了，但其他分数全都丢了。</translation>
    </message>
    <message>
        <source>Another is principal components: new inputs that mix all 20 marks, along the directions in which those vary most.</source>
        <translation>另一种办法是主成分：沿着分数变化最大的方向，把全部 20 个分数混合成新的输入。</translation>
    </message>
    <message>
        <source>a student, at their score z</source>
        <translation>一名学生，位于其得分 z 处</translation>
    </message>
    <message>
        <source>the best mean mark</source>
        <translation>平均分最高</translation>
    </message>
    <message>
        <source>40 points can settle a few weights well, but not many.</source>
        <translation>40 个点能很好地确定少数几个权重，但确定不了很多。</translation>
    </message>
    <message>
        <source>A parabola. The penalty pushes θ₃ and θ₄ almost to 0.</source>
        <translation>抛物线。惩罚把 θ₃ 和 θ₄ 压到几乎为 0。</translation>
    </message>
    <message>
        <source>it bends to meet every house</source>
        <translation>它弯曲着穿过每一所房子</translation>
    </message>
    <message>
        <source>a parabola</source>
        <translation>一条抛物线</translation>
    </message>
    <message>
        <source>A flat line</source>
        <translation>水平线</translation>
    </message>
    <message>
        <source>Only two weights pay. The others are still free.</source>
        <translation>只有两个权重受罚，其余的仍是自由的。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>The same shape</source>
        <translation>形状不变</translation>
    </message>
    <message>
        <source>The terms are still there, but their weights are now too dear.</source>
        <translation>这些项还在，但它们的权重现在太贵了。</translation>
    </message>
    <message>
        <source>Make every weight pay</source>
        <translation>惩罚所有权重</translation>
    </message>
    <message>
        <source>The largest weight shrinks from 5.8 to 1.5, and the boundary becomes smooth.</source>
        <translation>最大的权重从 5.8 缩小到 1.5，边界也变得平滑。</translation>
    </message>
    <message>
        <source>Set some to zero</source>
        <translation>把一些变成零</translation>
    </message>
    <message>
        <source>A tiny weight pays almost nothing here, so it need not vanish.</source>
        <translation>这里很小的权重几乎不受罚，所以不必消失。</translation>
    </message>
    <message>
        <source>How much λ?</source>
        <translation>λ 取多大？</translation>
    </message>
    <message>
        <source>The lower plot is the cost on unseen points.</source>
        <translation>下面的图是在未见过的点上的代价。</translation>
    </message>
    <message>
        <source>With a tiny λ, the weights are huge and the boundary twists.</source>
        <translation>λ 很小时，权重很大，边界扭曲。</translation>
    </message>
    <message>
        <source>With a huge λ, the weights vanish and the colours fade.</source>
        <translation>λ 很大时，权重消失，颜色变淡。</translation>
    </message>
    <message>
        <source>In between, the boundary is smooth and the model is still sure.</source>
        <translation>在两者之间，边界平滑，模型也仍有把握。</translation>
    </message>
    <message>
        <source>too little</source>
        <translation>太小</translation>
    </message>
    <message>
        <source>too much</source>
        <translation>太大</translation>
    </message>
    <message>
        <source>about right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>The penalty in each step</source>
        <translation>每一步中的惩罚</translation>
    </message>
    <message>
        <source>This is gradient descent with the penalty. The slope of J without the penalty is called g. Here α = 1, λ = 1 and m = 100.</source>
        <translation>这是带惩罚的梯度下降。不含惩罚时 J 的斜率记作 g。这里 α = 1，λ = 1，m = 100。</translation>
    </message>
    <message>
        <source>Small is not the same as zero. A circle can touch anywhere.</source>
        <translation>小不等于零。圆可以在任何地方相切。</translation>
    </message>
    <message>
        <source>All the classes together</source>
        <translation>所有类别一起训练</translation>
    </message>
    <message>
        <source>In these made-up grades, the middle class is small. One-vs-rest finds none of its 10 students.</source>
        <translation>在这些虚构的成绩中，中间的类别很小。它的 10 名学生，一对其余一个也找不到。</translation>
    </message>
    <message>
        <source>Softmax trains the classes together. Each z is still a straight line, but each h depends on all three.</source>
        <translation>Softmax 把各类别一起训练。每个 z 仍是直线，但每个 h 都取决于全部三个 z。</translation>
    </message>
    <message>
        <source>almost flat</source>
        <translation>几乎是平的</translation>
    </message>
    <message>
        <source>here the middle wins</source>
        <translation>中间类别在这里胜出</translation>
    </message>
    <message>
        <source>It overlaps its neighbours, so a few students are still missed.</source>
        <translation>它与相邻类别有重叠，所以仍会漏掉几名学生。</translation>
    </message>
    <message>
        <source>At a threshold of 0.5, recall is 86% and precision is 98%. There is 1 false alarm.</source>
        <translation>阈值为 0.5 时，召回率是 86%，精确率是 98%。有 1 次误报。</translation>
    </message>
    <message>
        <source>We lower the threshold to 0.2. How many false alarms will there be?</source>
        <translation>我们把阈值降到 0.2。会有多少次误报？</translation>
    </message>
    <message>
        <source>Recall rises to 98%.</source>
        <translation>召回率升到 98%。</translation>
    </message>
    <message>
        <source>But now many benign tumours are above the threshold too.</source>
        <translation>但现在很多良性肿瘤也超过了阈值。</translation>
    </message>
    <message>
        <source>only 1 is missed</source>
        <translation>只漏掉 1 个</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Odds and likelihood</source>
        <translation>优势与似然</translation>
    </message>
    <message>
        <source>From probability to odds</source>
        <translation>从概率到优势</translation>
    </message>
    <message>
        <source>The odds of passing say how many students pass for each one who fails.</source>
        <translation>及格的优势（也叫几率）表示：每有一名学生不及格，就有多少名学生及格。</translation>
    </message>
    <message>
        <source>The odds are 0.8 / 0.2 = 4. Unlike a probability, they have no upper limit.</source>
        <translation>优势是 0.8 / 0.2 = 4。与概率不同，它没有上限。</translation>
    </message>
    <message>
        <source>Of 10 such students, 8 pass and 2 fail. This is the same model, but the height is now the odds, h / (1 − h).</source>
        <translation>10 名这样的学生中，8 名及格，2 名不及格。这还是同一个模型，但高度现在是优势 h / (1 − h)。</translation>
    </message>
    <message>
        <source>Where passing and failing are equally likely, the odds are 1.</source>
        <translation>及格与不及格的可能性相同的地方，优势是 1。</translation>
    </message>
    <message>
        <source>As h comes near to 1, the odds grow for ever.</source>
        <translation>h 接近 1 时，优势无限增大。</translation>
    </message>
    <message>
        <source>h = 0.8</source>
        <translation>h = 0.8</translation>
    </message>
    <message>
        <source>4 pass for each fail</source>
        <translation>每名不及格对应 4 名及格</translation>
    </message>
    <message>
        <source>h = 0.5 is odds of 1</source>
        <translation>h = 0.5 就是优势为 1</translation>
    </message>
    <message>
        <source>no upper limit</source>
        <translation>没有上限</translation>
    </message>
    <message>
        <source>That is the probability. It compares those who pass with everyone, and not with those who fail.</source>
        <translation>那是概率。它把及格的人与所有人相比，而不是与不及格的人相比。</translation>
    </message>
    <message>
        <source>Those are the odds of failing. For the odds of passing, the passes go on top.</source>
        <translation>那是不及格的优势。求及格的优势时，及格人数要放在分子上。</translation>
    </message>
    <message>
        <source>That is the probability of failing. Now divide 0.8 by it.</source>
        <translation>那是不及格的概率。再用 0.8 除以它。</translation>
    </message>
    <message>
        <source>Of 10 students, 8 pass. But 2 fail, and the odds count the passes for each failure.</source>
        <translation>10 名学生中有 8 名及格。但有 2 名不及格，而优势是每一名不及格对应的及格人数。</translation>
    </message>
    <message>
        <source>Think of 10 such students. How many pass, and how many fail?</source>
        <translation>想象 10 名这样的学生。几名及格，几名不及格？</translation>
    </message>
    <message>
        <source>In this model, every hour of study doubles the odds of passing.</source>
        <translation>在这个模型中，每多学习一小时，及格的优势就翻一倍。</translation>
    </message>
    <message>
        <source>A straight line. Logistic regression is a linear model of the log-odds.</source>
        <translation>一条直线。逻辑回归就是对数优势的线性模型。</translation>
    </message>
    <message>
        <source>Each doubling adds log 2 = 0.69 to the logarithm. Equal steps make a line.</source>
        <translation>每翻一倍，对数就加上 log 2 = 0.69。每步相等，就成了直线。</translation>
    </message>
    <message>
        <source>The log-odds are the score z itself. The boundary is where they are 0.</source>
        <translation>对数优势就是得分 z 本身。边界就在它等于 0 的地方。</translation>
    </message>
    <message>
        <source>A pass is y = 1, whose log-odds are infinite. So we cannot just fit a line through the points.</source>
        <translation>及格就是 y = 1，它的对数优势是无穷大。所以我们不能直接用直线去拟合这些点。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>0.69</source>
        <translation>0.69</translation>
    </message>
    <message>
        <source>1.39</source>
        <translation>1.39</translation>
    </message>
    <message>
        <source>2.08</source>
        <translation>2.08</translation>
    </message>
    <message>
        <source>z = 0: odds of 1, and h = 0.5</source>
        <translation>z = 0：优势为 1，h = 0.5</translation>
    </message>
    <message>
        <source>infinitely far up</source>
        <translation>在无穷高处</translation>
    </message>
    <message>
        <source>infinitely far down</source>
        <translation>在无穷低处</translation>
    </message>
    <message>
        <source>An S again</source>
        <translation>又是 S 形</translation>
    </message>
    <message>
        <source>The S comes from squeezing a line between 0 and 1. The log-odds undo that.</source>
        <translation>S 形来自把直线压到 0 和 1 之间。对数优势正好把它还原。</translation>
    </message>
    <message>
        <source>A curve that flattens out</source>
        <translation>一条越来越平的曲线</translation>
    </message>
    <message>
        <source>Each bar is the probability of what really happened to a student: h for a pass, and 1 − h for a fail. Their product is the likelihood.</source>
        <translation>每根竖条是一名学生的真实结果的概率：及格是 h，不及格是 1 − h。它们的乘积就是似然。</translation>
    </message>
    <message>
        <source>The dashed curve has the largest product of all. To choose it is called maximum likelihood.</source>
        <translation>虚线的乘积是所有曲线中最大的。选择它就叫作最大似然。</translation>
    </message>
    <message>
        <source>the highest likelihood</source>
        <translation>似然最高</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>一条直线</translation>
    </message>
    <message>
        <source>A logarithm turns multiplying into adding.</source>
        <translation>对数把乘法变成加法。</translation>
    </message>
    <message>
        <source>The weight of the hours is 0.69. One more hour multiplies the odds by e to the power of 0.69, which is 2. That is the odds ratio.</source>
        <translation>学习时间的权重是 0.69。多学一小时，优势就乘以 e 的 0.69 次方，也就是 2。这就是优势比。</translation>
    </message>
    <message>
        <source>After 5 hours, the probability of passing is 0.5. What is it after 6?</source>
        <translation>学习 5 小时后，及格的概率是 0.5。6 小时后是多少？</translation>
    </message>
    <message>
        <source>It is 0.67. An hour always doubles the odds, but what it adds to h depends on h.</source>
        <translation>是 0.67。一小时总是让优势翻倍，但它给 h 增加多少取决于 h。</translation>
    </message>
    <message>
        <source>The odds go from 1 to 2. So 2 of every 3 students pass, and h rises by 0.17.</source>
        <translation>优势从 1 变到 2。所以每 3 名学生中有 2 名及格，h 增加 0.17。</translation>
    </message>
    <message>
        <source>From 8 to 9 hours the odds double too, but h rises by only 0.05.</source>
        <translation>从 8 小时到 9 小时，优势同样翻倍，但 h 只增加 0.05。</translation>
    </message>
    <message>
        <source>odds 1: h = 0.5</source>
        <translation>优势 1：h = 0.5</translation>
    </message>
    <message>
        <source>odds 2: h = 0.67</source>
        <translation>优势 2：h = 0.67</translation>
    </message>
    <message>
        <source>odds 8: h = 0.89</source>
        <translation>优势 8：h = 0.89</translation>
    </message>
    <message>
        <source>odds 16: h = 0.94</source>
        <translation>优势 16：h = 0.94</translation>
    </message>
    <message>
        <source>0.67</source>
        <translation>0.67</translation>
    </message>
    <message>
        <source>Odds of 2 to 1 are 2 passes in every 3.</source>
        <translation>2 比 1 的优势就是每 3 人中有 2 人及格。</translation>
    </message>
    <message>
        <source>That doubles the probability. It is the odds that double, from 1 to 2.</source>
        <translation>那是把概率翻倍。翻倍的是优势，从 1 到 2。</translation>
    </message>
    <message>
        <source>1.19</source>
        <translation>1.19</translation>
    </message>
    <message>
        <source>That adds the weight to h, and no probability is above 1. The weight adds to the log-odds.</source>
        <translation>那是把权重加到了 h 上，而概率不会大于 1。权重是加在对数优势上的。</translation>
    </message>
    <message>
        <source>The weight is not a probability. It is what an hour adds to the log-odds.</source>
        <translation>权重不是概率。它是一小时给对数优势增加的量。</translation>
    </message>
    <message>
        <source>The step lowers the loss of this one point, so it makes the point less wrong.</source>
        <translation>这一步降低的是这一个点的损失，所以让它错得少一些。</translation>
    </message>
    <message>
        <source>What will the weights do in the end?</source>
        <translation>权重最后会怎样？</translation>
    </message>
    <message>
        <source>They jitter. Each point pulls them its own way.</source>
        <translation>它们不停抖动。每个点都把它们往自己的方向拉。</translation>
    </message>
    <message>
        <source>From 20 quiz marks, this model gets all its 40 training points right, but far fewer unseen ones.</source>
        <translation>用 20 次测验的分数，这个模型把 40 个训练点全部分对，但在未见过的点上差得多。</translation>
    </message>
    <message>
        <source>We keep only 2 inputs. Which score will rise?</source>
        <translation>我们只保留 2 个输入。哪个成绩会提高？</translation>
    </message>
    <message>
        <source>The unseen one: 78% and 86%, against 72%. Too many inputs overfit too.</source>
        <translation>未见过的点上的：78% 和 86%，原来是 72%。输入太多也会过拟合。</translation>
    </message>
    <message>
        <source>That on unseen points</source>
        <translation>未见过的点上的</translation>
    </message>
    <message>
        <source>That on training points</source>
        <translation>训练点上的</translation>
    </message>
    <message>
        <source>They are all right already, and fewer inputs cannot fit them better.</source>
        <translation>它们已经全对了，更少的输入不可能拟合得更好。</translation>
    </message>
    <message>
        <source>Neither of them</source>
        <translation>都不会</translation>
    </message>
    <message>
        <source>We do lose some marks. But each input brings a weight that can fit noise.</source>
        <translation>我们确实丢掉了一些分数，但每个输入都带来一个能拟合噪声的权重。</translation>
    </message>
    <message>
        <source>Without its two highest powers, the curve has only the square left to bend it.</source>
        <translation>去掉最高的两个幂，就只剩平方项能让曲线弯曲。</translation>
    </message>
    <message>
        <source>A weight pays its square, so the large ones have the most to save.</source>
        <translation>权重按平方付出代价，所以大的权重最能省。</translation>
    </message>
    <message>
        <source>Keep them as they are</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>In between. Too little λ overfits, and too much underfits.</source>
        <translation>在中间。λ 太小会过拟合，太大会欠拟合。</translation>
    </message>
    <message>
        <source>At the smallest λ</source>
        <translation>λ 最小处</translation>
    </message>
    <message>
        <source>That is best for the training points, whose noise it then learns.</source>
        <translation>那对训练点最好，但模型会学到它们的噪声。</translation>
    </message>
    <message>
        <source>At a middle λ</source>
        <translation>λ 居中处</translation>
    </message>
    <message>
        <source>There the weights are large enough for the pattern, but too small for the noise.</source>
        <translation>那里的权重足以表达规律，却不足以拟合噪声。</translation>
    </message>
    <message>
        <source>At the largest λ</source>
        <translation>λ 最大处</translation>
    </message>
    <message>
        <source>Will gradient descent go on changing θ for ever?</source>
        <translation>梯度下降会永远不停地改变 θ 吗？</translation>
    </message>
    <message>
        <source>Yes, at λ = 0: a longer θ always lowers J. Any λ above 0 stops the growth.</source>
        <translation>λ = 0 时会：θ 越长，J 总是越低。任何大于 0 的 λ 都能止住增长。</translation>
    </message>
    <message>
        <source>It does not stop when the mistakes are gone, but when the slope is zero.</source>
        <translation>它不是在没有错误时停下，而是在斜率为零时停下。</translation>
    </message>
    <message>
        <source>Near zero a square is almost flat, so the penalty stops pushing.</source>
        <translation>平方在零附近几乎是平的，所以惩罚不再推动。</translation>
    </message>
    <message>
        <source>This penalty pushes a tiny weight as hard as a large one, all the way to zero.</source>
        <translation>这种惩罚推小权重和推大权重一样用力，一直推到零。</translation>
    </message>
    <message>
        <source>Along a side</source>
        <translation>在一条边上</translation>
    </message>
    <message>
        <source>For this classifier, there are only two classes: its own, and the rest.</source>
        <translation>对这个分类器来说只有两个类别：它自己的类别和其余。</translation>
    </message>
    <message>
        <source>A low h can still be the highest of the three.</source>
        <translation>很低的 h 仍可能是三者中最高的。</translation>
    </message>
    <message>
        <source>How well can one line tell versicolor from the rest?</source>
        <translation>一条直线能把变色鸢尾和其余分得多好？</translation>
    </message>
    <message>
        <source>It gets only 64% right. Always answering no would do better.</source>
        <translation>它只分对 64%。总是回答“不是”还更好。</translation>
    </message>
    <message>
        <source>No better than a guess</source>
        <translation>不比猜更好</translation>
    </message>
    <message>
        <source>Whichever side it gives to versicolor, another species is there too.</source>
        <translation>无论把哪一侧给变色鸢尾，那里都还有另一个品种。</translation>
    </message>
    <message>
        <source>With a few mistakes</source>
        <translation>只有少数错误</translation>
    </message>
    <message>
        <source>That holds for each of the outer species, but not for the middle one.</source>
        <translation>对两边的品种是这样，但对中间的不是。</translation>
    </message>
    <message>
        <source>With no mistake at all</source>
        <translation>完全没有错误</translation>
    </message>
    <message>
        <source>How many of the mistakes will degree 2 mend?</source>
        <translation>2 次能纠正多少错误？</translation>
    </message>
    <message>
        <source>Most: the boundary bends round the class, and gets 96% right.</source>
        <translation>大部分：边界绕着这个类别弯曲，分对了 96%。</translation>
    </message>
    <message>
        <source>Hardly any</source>
        <translation>几乎没有</translation>
    </message>
    <message>
        <source>Degree 2 has squares, so its boundary is no longer a line.</source>
        <translation>2 次含有平方项，所以边界不再是直线。</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>Every one</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Two of the species overlap, so a smooth boundary must miss a few.</source>
        <translation>有两个品种互相重叠，所以光滑的边界必然会错几个。</translation>
    </message>
    <message>
        <source>Softmax makes the three h add up to 1. At degree 1, how many of the 10 will it find?</source>
        <translation>Softmax 让三个 h 之和为 1。在 1 次时，它能找到这 10 人中的多少人？</translation>
    </message>
    <message>
        <source>It finds 8 of the 10. The middle h rises where the other two fall.</source>
        <translation>它找到了 10 人中的 8 人。另外两个 h 下降的地方，中间的 h 就上升。</translation>
    </message>
    <message>
        <source>Still none of them</source>
        <translation>仍然一个也没有</translation>
    </message>
    <message>
        <source>That holds for one classifier alone, whose h can only rise or only fall.</source>
        <translation>对单独一个分类器是这样，因为它的 h 只能一直升或一直降。</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>In softmax, the middle class gets what the other two leave.</source>
        <translation>在 softmax 中，中间的类别得到另外两个剩下的部分。</translation>
    </message>
    <message>
        <source>Each tumour stands at its score, and new weights give it a new score.</source>
        <translation>每个肿瘤都位于它的得分处，而新的权重会给它新的得分。</translation>
    </message>
    <message>
        <source>99% of the training points are right. How will the held-out ones do?</source>
        <translation>训练点有 99% 分对了。留出的点会怎样？</translation>
    </message>
    <message>
        <source>They get 96%. Always judge a model on unseen points.</source>
        <translation>它们是 96%。一定要用未见过的点来评价模型。</translation>
    </message>
    <message>
        <source>Just as well</source>
        <translation>一样好</translation>
    </message>
    <message>
        <source>A little worse</source>
        <translation>稍差一点</translation>
    </message>
    <message>
        <source>The pattern carries over to new patients, but the accidents do not.</source>
        <translation>规律能推广到新病人身上，偶然因素却不能。</translation>
    </message>
    <message>
        <source>Very much worse</source>
        <translation>差很多</translation>
    </message>
    <message>
        <source>That takes a very flexible model. This one is linear, and has hundreds of points.</source>
        <translation>那需要非常灵活的模型。这个模型是线性的，而且有几百个点。</translation>
    </message>
    <message>
        <source>A smaller h is then enough for an alarm, so fewer cancers slip through.</source>
        <translation>这样较小的 h 就足以报警，漏掉的癌症就更少。</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The usual threshold treats both mistakes as equally bad.</source>
        <translation>通常的阈值把两种错误看得一样严重。</translation>
    </message>
    <message>
        <source>After 7 hours, the probability of passing is 0.8. What are the odds, as one number?</source>
        <translation>学习 7 小时后，及格的概率是 0.8。优势是多少？请用一个数表示。</translation>
    </message>
    <message>
        <source>passes for each fail</source>
        <translation>人及格对一人不及格</translation>
    </message>
    <message>
        <source>The log-odds</source>
        <translation>对数优势</translation>
    </message>
    <message>
        <source>We now draw log(odds), where log is the natural logarithm, ln. What shape will it have?</source>
        <translation>现在画出 log(优势)，其中 log 是自然对数 ln。它会是什么形状？</translation>
    </message>
    <message>
        <source>The odds ratio</source>
        <translation>优势比</translation>
    </message>
    <message>
        <source>Turn 0.5 into odds, double those, and turn them back: h = odds / (1 + odds).</source>
        <translation>把 0.5 换成优势，翻一倍，再换回来：h = 优势 / (1 + 优势)。</translation>
    </message>
    <message>
        <source>The likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Drag the curve. Can you raise the likelihood to 0.08?</source>
        <translation>拖动曲线。你能把似然提高到 0.08 吗？</translation>
    </message>
    <message>
        <source>The highest is 0.096. Training picks the curve that makes the data most likely.</source>
        <translation>最高是 0.096。训练选出的是让这些数据最有可能出现的曲线。</translation>
    </message>
    <message>
        <source>Your curve has a likelihood of {likelihood}. No curve makes all the bars long at once.</source>
        <translation>你的曲线的似然是 {likelihood}。没有哪条曲线能让所有竖条同时变长。</translation>
    </message>
    <message>
        <source>Only {likelihood}. One very short bar ruins a product, however long the others are.</source>
        <translation>只有 {likelihood}。只要有一根竖条很短，乘积就毁了，其他的再长也没用。</translation>
    </message>
    <message>
        <source>Your likelihood is {likelihood}. The arrows show which way each handle raises it.</source>
        <translation>你的似然是 {likelihood}。箭头表示每个手柄往哪边移动能提高它。</translation>
    </message>
    <message>
        <source>Lengthen the shortest bar first. No bar needs to be perfect.</source>
        <translation>先把最短的竖条拉长。不需要哪一根是完美的。</translation>
    </message>
    <message>
        <source>From a product to the cost</source>
        <translation>从乘积到代价</translation>
    </message>
    <message>
        <source>With all 40 students, even the best curve has a likelihood of only 0.00000004.</source>
        <translation>用上全部 40 名学生时，即使是最好的曲线，似然也只有 0.00000004。</translation>
    </message>
    <message>
        <source>Most bars are long, but every factor below 1 shrinks the product. Thousands of them would round it to 0.</source>
        <translation>大多数竖条都很长，但每个小于 1 的因子都让乘积变小。几千个因子就会让它被舍入成 0。</translation>
    </message>
    <message>
        <source>A logarithm turns the product into a sum. Minus the logarithm of a bar is that point’s loss.</source>
        <translation>对数把乘积变成和。一根竖条的负对数就是那个点的损失。</translation>
    </message>
    <message>
        <source>The sum of the 40 logarithms is the log-likelihood ℓ. Training climbs it.</source>
        <translation>这 40 个对数之和就是对数似然 ℓ。训练让它上升。</translation>
    </message>
    <message>
        <source>Turn it upside down and divide by 40, and it is the cost that we know.</source>
        <translation>把它上下颠倒再除以 40，就是我们熟悉的代价。</translation>
    </message>
    <message>
        <source>even a long bar shrinks it</source>
        <translation>长竖条也会让它变小</translation>
    </message>
    <message>
        <source>the shortest bar, 0.16, has a loss of 1.8</source>
        <translation>最短的竖条 0.16，损失是 1.8</translation>
    </message>
    <message>
        <source>ℓ = −17.0</source>
        <translation>ℓ = −17.0</translation>
    </message>
    <message>
        <source>J = 17.0 / 40 = 0.43</source>
        <translation>J = 17.0 / 40 = 0.43</translation>
    </message>
    <message>
        <source>Most bars are long. The likelihood is the chance of all 40 results at once, and not of one.</source>
        <translation>大多数竖条都很长。似然是 40 个结果同时出现的概率，而不是其中一个的概率。</translation>
    </message>
    <message>
        <source>Every point multiplies it by a number below 1, even under a very good model.</source>
        <translation>每个点都让它乘以一个小于 1 的数，即使模型非常好也是如此。</translation>
    </message>
    <message>
        <source>More points would make it smaller still, since each brings a factor below 1.</source>
        <translation>点更多只会让它更小，因为每个点都带来一个小于 1 的因子。</translation>
    </message>
    <message>
        <source>There are many points</source>
        <translation>点很多</translation>
    </message>
    <message>
        <source>Multiply 0.9 by itself 40 times.</source>
        <translation>把 0.9 连乘 40 次。</translation>
    </message>
    <message>
        <source>How sure is the weight?</source>
        <translation>权重有多可靠？</translation>
    </message>
    <message>
        <source>Our 40 students give the weight 0.69, and the optimizer has converged. But they are only a sample of all students.</source>
        <translation>我们的 40 名学生给出的权重是 0.69，优化器也已收敛。但他们只是所有学生中的一个样本。</translation>
    </message>
    <message>
        <source>Probably between 0.29 and 1.09. That leaves out 0, so the link is unlikely to be luck.</source>
        <translation>很可能在 0.29 和 1.09 之间。其中不含 0，所以这种关联不太可能出于偶然。</translation>
    </message>
    <message>
        <source>We draw 40 students from ours at random, with repeats, and train again and again. Each draw has its own curve.</source>
        <translation>我们从这些学生中有放回地随机抽 40 名，一次又一次地训练。每次抽样都有自己的曲线。</translation>
    </message>
    <message>
        <source>A formula gives this spread without any draws. At each x, the band holds the true curve for 95% of samples.</source>
        <translation>有一个公式不用抽样就能给出这个范围。在每个 x 处，95% 的样本给出的置信带会包含真实曲线。</translation>
    </message>
    <message>
        <source>The weight has a 95% interval too. If study made no difference, the true weight would be 0.</source>
        <translation>权重也有 95% 置信区间。如果学习与及格无关，真实的权重就是 0。</translation>
    </message>
    <message>
        <source>If the true weight were 0, fewer than 1 sample in 1000 would give one this far from 0. That chance is the p-value.</source>
        <translation>如果真实权重是 0，1000 个样本中不到 1 个会给出离 0 这么远的权重。这个概率就是 p 值。</translation>
    </message>
    <message>
        <source>curves of other draws</source>
        <translation>其他抽样的曲线</translation>
    </message>
    <message>
        <source>the 95% band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>没有影响</translation>
    </message>
    <message>
        <source>the 95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>the p-value</source>
        <translation>p 值</translation>
    </message>
    <message>
        <source>Our 40 students show that study helps, but only roughly how much.</source>
        <translation>这 40 名学生能说明学习有用，但只能粗略说明有多大用。</translation>
    </message>
    <message>
        <source>More students</source>
        <translation>更多的学生</translation>
    </message>
    <message>
        <source>With 40 students, the weight’s interval is 0.8 wide, and the band is wide too.</source>
        <translation>有 40 名学生时，权重的区间宽 0.8，置信带也很宽。</translation>
    </message>
    <message>
        <source>We ask 4 times as many students. How wide will the interval be?</source>
        <translation>我们调查 4 倍数量的学生。区间会有多宽？</translation>
    </message>
    <message>
        <source>About half as wide. Uncertainty falls with the square root of the number of points.</source>
        <translation>大约一半宽。不确定性随点数的平方根而减小。</translation>
    </message>
    <message>
        <source>the edge of the band</source>
        <translation>置信带的边缘</translation>
    </message>
    <message>
        <source>the edge before</source>
        <translation>之前的边缘</translation>
    </message>
    <message>
        <source>the edge now</source>
        <translation>现在的边缘</translation>
    </message>
    <message>
        <source>0.49</source>
        <translation>0.49</translation>
    </message>
    <message>
        <source>0.89</source>
        <translation>0.89</translation>
    </message>
    <message>
        <source>Just as wide</source>
        <translation>一样宽</translation>
    </message>
    <message>
        <source>Each student stays as hard to predict. But the interval is about the weight, and more points pin that down.</source>
        <translation>每名学生仍然一样难以预测。但区间说的是权重，点越多，权重就越确定。</translation>
    </message>
    <message>
        <source>Half as wide</source>
        <translation>一半宽</translation>
    </message>
    <message>
        <source>A quarter as wide</source>
        <translation>四分之一宽</translation>
    </message>
    <message>
        <source>It shrinks more slowly than that. A quarter would take 16 times the points.</source>
        <translation>它缩小得没有那么快。要变成四分之一，需要 16 倍的点。</translation>
    </message>
    <message>
        <source>Errors partly cancel when we average, but only partly.</source>
        <translation>取平均时误差会相互抵消，但只是部分抵消。</translation>
    </message>
    <message>
        <source>Classes that a line separates</source>
        <translation>能被直线分开的类别</translation>
    </message>
    <message>
        <source>The shape of the penalty</source>
        <translation>惩罚的形状</translation>
    </message>
    <message>
        <source>The sum of squares is called the L2 penalty. Weights that pay the same lie on a circle.</source>
        <translation>平方和叫作 L2 惩罚。惩罚相同的权重位于同一个圆上。</translation>
    </message>
    <message>
        <source>At the optimum, the circle will just touch a blue contour. Is a weight 0 there?</source>
        <translation>在最优解处，圆会与一条蓝色等高线相切。那里有权重为 0 吗？</translation>
    </message>
    <message>
        <source>No. Both weights are smaller, but a circle has no reason to touch on an axis.</source>
        <translation>没有。两个权重都变小了，但圆没有理由恰好在坐标轴上相切。</translation>
    </message>
    <message>
        <source>neither weight is 0</source>
        <translation>两个权重都不是 0</translation>
    </message>
    <message>
        <source>Another penalty: L1</source>
        <translation>另一种惩罚：L1</translation>
    </message>
    <message>
        <source>The L1 penalty adds up the sizes of the weights, and not their squares.</source>
        <translation>L1 惩罚把权重的绝对值相加，而不是把平方相加。</translation>
    </message>
    <message>
        <source>The circle becomes a diamond. Where will it touch a blue contour?</source>
        <translation>圆变成了菱形。它会在哪里碰到蓝色等高线？</translation>
    </message>
    <message>
        <source>At a corner, where θ₁ is exactly 0.</source>
        <translation>在一个顶点上，那里 θ₁ 恰好为 0。</translation>
    </message>
    <message>
        <source>θ₁ = 0</source>
        <translation>θ₁ = 0</translation>
    </message>
    <message>
        <source>L1 on many terms</source>
        <translation>多个项上的 L1</translation>
    </message>
    <message>
        <source>Change the penalty to L1. How many terms will be left?</source>
        <translation>把惩罚换成 L1，还会剩下几个项？</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>三个类别</translation>
    </message>
    <message>
        <source>One classifier gives the probability of one class. So we train one to tell class 0 from the rest.</source>
        <translation>一个分类器只给出一个类别的概率。所以我们训练一个分类器，把类别 0 和其余类别分开。</translation>
    </message>
    <message>
        <source>Where will this classifier put its line?</source>
        <translation>这个分类器会把直线画在哪里？</translation>
    </message>
    <message>
        <source>Between class 0 and the other two, which it treats as one class.</source>
        <translation>画在类别 0 与另外两类之间，它把那两类看成一类。</translation>
    </message>
    <message>
        <source>class 0</source>
        <translation>类别 0</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>A classifier for each class</source>
        <translation>每个类别一个分类器</translation>
    </message>
    <message>
        <source>We train three classifiers, one for each class. Each draws its own line and gives its own h.</source>
        <translation>我们训练三个分类器，每个类别一个。它们各画一条直线，各给出一个 h。</translation>
    </message>
    <message>
        <source>Each place gets the colour of the class with the highest h.</source>
        <translation>每个位置都涂上 h 最高的那个类别的颜色。</translation>
    </message>
    <message>
        <source>all three say no</source>
        <translation>三个都说“不是”</translation>
    </message>
    <message>
        <source>here all three h are equal</source>
        <translation>三个 h 在这里相等</translation>
    </message>
    <message>
        <source>These are Fisher’s irises. Versicolor lies between the other two species.</source>
        <translation>这是 Fisher 的鸢尾花数据。变色鸢尾夹在另外两种之间。</translation>
    </message>
    <message>
        <source>This is the best line for versicolor against the rest.</source>
        <translation>这是区分变色鸢尾与其余类别的最好的直线。</translation>
    </message>
    <message>
        <source>The rings are its mistakes. The rest lies on both sides of the class.</source>
        <translation>圆圈是它的错误。其余类别位于这个类别的两侧。</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>The middle class, at degree 2</source>
        <translation>用 2 次多项式分出中间类别</translation>
    </message>
    <message>
        <source>Each classifier can have more terms and a penalty, just as with two classes.</source>
        <translation>和两个类别时一样，每个分类器都可以有更多的项和惩罚。</translation>
    </message>
    <message>
        <source>versicolor is inside</source>
        <translation>变色鸢尾在里面</translation>
    </message>
    <message>
        <source>A real table</source>
        <translation>一张真实的数据表</translation>
    </message>
    <message>
        <source>Benign or malignant?</source>
        <translation>良性还是恶性？</translation>
    </message>
    <message>
        <source>These are 569 breast tumours from Wisconsin. The data is by Wolberg, Mangasarian, Street and Street (UCI, CC BY 4.0).</source>
        <translation>这是来自威斯康星的 569 例乳腺肿瘤。数据由 Wolberg、Mangasarian、Street 和 Street 提供（UCI，CC BY 4.0）。</translation>
    </message>
    <message>
        <source>How many can a line get right from these two measurements?</source>
        <translation>只用这两项测量值，一条直线能判对多少？</translation>
    </message>
    <message>
        <source>89%. The classes overlap, so we need more measurements.</source>
        <translation>89%。两类有重叠，所以需要更多的测量值。</translation>
    </message>
    <message>
        <source>the classes overlap here</source>
        <translation>两个类别在这里重叠</translation>
    </message>
    <message>
        <source>Thirty inputs, one score</source>
        <translation>三十个输入，一个得分</translation>
    </message>
    <message>
        <source>We cannot draw 30 axes, so each tumour stands at its score z. Training starts from random weights.</source>
        <translation>我们画不出 30 个坐标轴，所以把每例肿瘤放在它的得分 z 处。训练从随机的权重开始。</translation>
    </message>
    <message>
        <source>What will training do to this picture?</source>
        <translation>训练会让这张图怎样变化？</translation>
    </message>
    <message>
        <source>It slides the classes apart, to the two sides of z = 0. Now 99% are right.</source>
        <translation>两类会分别滑向 z = 0 的两侧。现在判对了 99%。</translation>
    </message>
    <message>
        <source>New patients</source>
        <translation>新的病人</translation>
    </message>
    <message>
        <source>The hollow points are held out, and the rings are mistakes.</source>
        <translation>空心的点是留出的点，圆圈是错误。</translation>
    </message>
    <message>
        <source>held out, and wrong</source>
        <translation>留出的点，判错了</translation>
    </message>
    <message>
        <source>Which measurements matter?</source>
        <translation>哪些测量值重要？</translation>
    </message>
    <message>
        <source>Many of the 30 measurements say nearly the same thing. We train again with a strong L1 penalty.</source>
        <translation>这 30 项测量值中，很多说的几乎是同一件事。我们用较强的 L1 惩罚重新训练。</translation>
    </message>
    <message>
        <source>How many measurements does a good model need?</source>
        <translation>一个好模型需要多少项测量值？</translation>
    </message>
    <message>
        <source>Here 4 are enough: 5 terms with θ₀. They get 95% of unseen tumours right.</source>
        <translation>这里 4 项测量值就够了，加上 θ₀ 共 5 项。新病例能判对 95%。</translation>
    </message>
    <message>
        <source>Two kinds of mistake</source>
        <translation>两种错误</translation>
    </message>
    <message>
        <source>Recall is the share of malignant tumours that we find. Precision is the share of our alarms that are true.</source>
        <translation>召回率是恶性肿瘤中被我们找出的比例。精确率是发出的警报中确为恶性的比例。</translation>
    </message>
    <message>
        <source>A missed cancer is worse than a false alarm. Which way should the threshold go?</source>
        <translation>漏诊比误报更严重。阈值应该往哪边调？</translation>
    </message>
    <message>
        <source>These tumours are malignant, but we call them benign. They lower the recall.</source>
        <translation>这些肿瘤是恶性的，我们却判为良性。它们降低了召回率。</translation>
    </message>
    <message>
        <source>This tumour is benign, but we raise the alarm. That lowers the precision.</source>
        <translation>这个肿瘤是良性的，我们却发出了警报。这降低了精确率。</translation>
    </message>
    <message>
        <source>missed cancers</source>
        <translation>漏掉的癌症</translation>
    </message>
    <message>
        <source>a false alarm</source>
        <translation>一次误报</translation>
    </message>
    <message>
        <source>A lower threshold</source>
        <translation>更低的阈值</translation>
    </message>
    <message>
        <source>A race, counted in steps</source>
        <translation>按步数比较</translation>
    </message>
    <message>
        <source>θ₀ multiplies 1, but θ₂ multiplies x₂, which is about 7 on average. That makes the landscape a narrow valley.</source>
        <translation>θ₀ 乘的是 1，θ₂ 乘的却是 x₂，而 x₂ 平均约为 7。代价曲面因此成了一条狭长的山谷。</translation>
    </message>
    <message>
        <source>Underfit, just right, overfit</source>
        <translation>欠拟合、恰到好处、过拟合</translation>
    </message>
    <message>
        <source>Degree 8 gets 100% of its training points right. Fresh points come from the same source, but are unseen: it was not trained on them.</source>
        <translation>8 次多项式把训练点判对了 100%。新样本来自同一个来源，但没有参与训练，属于未见数据。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>With no fresh points, we can only estimate: we train again without some points, and test on those unseen ones.</source>
        <translation>没有新样本时只能估计：去掉一部分点重新训练，再用这些未见数据来检验。</translation>
    </message>
    <message>
        <source>Which of the degrees 1, 3 and 8 will do best on unseen points?</source>
        <translation>多项式次数取 1、3 还是 8，在未见数据上表现最好？</translation>
    </message>
    <message>
        <source>The same in regression</source>
        <translation>回归中也一样</translation>
    </message>
    <message>
        <source>Here are the prices of 10 houses against their size. R² is 1 for a perfect fit, and 0 for guessing the mean.</source>
        <translation>这是 10 套房子的价格与面积。完美拟合时 R² 为 1，只猜平均值时为 0。</translation>
    </message>
    <message>
        <source>Choosing the degree</source>
        <translation>选择多项式次数</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>The normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>The validation cost is the cost on unseen points. Its band is the uncertainty (s.e., standard error). λ comes in the next lesson.</source>
        <translation>验证代价是在未见过的点上的代价。色带表示不确定度（s.e.，标准误）。λ 在下一课讲。</translation>
    </message>
    <message>
        <source>Degree 3, at the bottom of the validation curve. Higher degrees learn the noise.</source>
        <translation>选 3 次多项式，它在验证曲线的最低点。再高就会把噪声学进去。</translation>
    </message>
    <message>
        <source>Left alone, a curve of degree 4 overfits. We add a penalty on θ₃ and θ₄ to the cost, with a huge strength λ.</source>
        <translation>不加限制时，4 次多项式曲线会过拟合。我们在代价中加入对 θ₃ 和 θ₄ 的惩罚，强度 λ 非常大。</translation>
    </message>
    <message>
        <source>A line can get every point right, and λ = 0. The length of θ is written ‖θ‖.</source>
        <translation>一条直线就能判对所有的点，且 λ = 0。θ 的长度记作 ‖θ‖。</translation>
    </message>
    <message>
        <source>These are the weights that we shrank earlier, at degree 3. With L2, all 10 terms are in use.</source>
        <translation>这是前面缩小过的那组权重，模型是 3 次多项式。用 L2 时，10 个项全都用上了。</translation>
    </message>
    <message>
        <source>Only 6. The other weights are exactly 0, so L1 chooses terms for us.</source>
        <translation>只剩 6 个。其余权重恰好为 0，所以 L1 替我们挑选了项。</translation>
    </message>
    <message>
        <source>One against the rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>In the middle triangle, all three say no. How does the model choose a class there?</source>
        <translation>在中间的三角形里，三个分类器都说“不是”。模型在那里怎样选类别？</translation>
    </message>
    <message>
        <source>It takes the class with the highest h. That rule gives the thin dark borders.</source>
        <translation>选 h 最大的那一类。深色的细边界就是按这条规则画出的。</translation>
    </message>
    <message>
        <source>The class in the middle</source>
        <translation>夹在中间的类别</translation>
    </message>
</context>
</TS>
